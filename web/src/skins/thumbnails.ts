// The small pictures of markings, eyes and hats, in the player's colours. The preview's stage draws
// each one before a frame of its own, so they need no WebGL context and always match the game.
import type { Profile } from "../core/events";
import type { CosmeticPart, Skin } from "../core/skin";
import type { Stage } from "../render/stage";
import { PREVIEW_KEY, PreviewScene, type Shot } from "./preview-scene";

type PicturedPart = Exclude<CosmeticPart, "burst">;

const [WIDTH_PX, HEIGHT_PX] = [160, 120];
const SHOTS: Record<PicturedPart, Shot> = {
  markings: { ahead: -70, above: 0, height: 62 },
  eyes: { ahead: -3, above: 0, height: 39 },
  hat: { ahead: -3, above: 13, height: 60 },
};

interface Thumbnail {
  part: PicturedPart;
  choice: string;
  canvas: HTMLCanvasElement | null;
  /** Those that it was last painted in. */
  colours: string;
  ref(canvas: HTMLCanvasElement | null): void;
}

export class Thumbnails {
  private readonly all = new Map<string, Thumbnail>();
  private readonly scene = new PreviewScene();

  /** For the canvas that shows that choice. */
  ref(part: PicturedPart, choice: string): Thumbnail["ref"] {
    const key = `${part}.${choice}`;
    const thumbnail: Thumbnail = this.all.get(key) ?? {
      part,
      choice,
      canvas: null,
      colours: "",
      ref(canvas) {
        Object.assign(thumbnail, { canvas, colours: "" });
      },
    };
    this.all.set(key, thumbnail);
    return thumbnail.ref;
  }

  /** Paints one that is out of date. `lastMs` is the stage's last frame, so that no time passes. */
  paintNext(stage: Stage, model: Profile, lastMs: number): void {
    const { head, body } = model.skin;
    const colours = `${head} ${body}`;
    const next = [...this.all.values()].find((one) => one.canvas && one.colours !== colours);
    if (!next?.canvas || !stage.prepareCosmetics()) return;
    next.colours = colours;

    const source = stage.canvas;
    const skin: Skin = { head, body, trail: "none", [next.part]: next.choice };
    const scene = this.scene.still(SHOTS[next.part], source.clientWidth / source.clientHeight);
    stage.draw(scene, new Map([[PREVIEW_KEY, { ...model, skin }]]), lastMs);
    const width = (source.height * WIDTH_PX) / HEIGHT_PX;
    const left = (source.width - width) / 2;
    Object.assign(next.canvas, { width: WIDTH_PX, height: HEIGHT_PX })
      .getContext("2d")
      ?.drawImage(source, left, 0, width, source.height, 0, 0, WIDTH_PX, HEIGHT_PX);
  }
}
