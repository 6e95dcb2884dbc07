// A skin on a moving snake, drawn by the game's own renderer.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Profile } from "../core/events";
import type { Skin } from "../core/skin";
import { LONGEST_LIFE_SECONDS } from "../render/particle-kinds";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import { PREVIEW_KEY, PreviewScene } from "./preview-scene";
import type { Thumbnails } from "./thumbnails";

/** Made once and kept: a browser allows few WebGL contexts, and takes the oldest, the arena's. */
let sharedStage: Promise<Stage | undefined> | undefined;

interface Model extends Profile {
  /** Set it to have the snake burst once. */
  burstDue: boolean;
}

/** Draws into `frame` until the returned function is called. */
function startPreview(frame: HTMLElement, model: Model, thumbnails: Thumbnails): () => void {
  sharedStage ??= Stage.create(document.createElement("canvas")).catch(() => {
    // The editor works without its picture, and the graphics may be back by its next opening.
    sharedStage = undefined;
    return undefined;
  });
  const roster = new Map([[PREVIEW_KEY, model]]);
  const scene = new PreviewScene();
  let lastMs = performance.now();
  let swumSeconds = 0;
  let secondsSinceBurst = Number.POSITIVE_INFINITY;
  let running = true;

  sharedStage.then((stage) => {
    if (!stage || !running) return;
    frame.append(stage.canvas);
    const { reducedMotion } = settings.value;
    const draw = (nowMs: number): void => {
      if (!running) return;
      requestAnimationFrame(draw);
      thumbnails.paintNext(stage, model, lastMs);
      const seconds = Math.max(nowMs - lastMs, 0) / 1000;
      lastMs = nowMs;
      secondsSinceBurst += seconds;
      if (secondsSinceBurst < LONGEST_LIFE_SECONDS && !model.burstDue) {
        stage.draw(scene.afterBurst(swumSeconds, secondsSinceBurst), roster, nowMs);
        return;
      }
      const bursts = model.burstDue && !reducedMotion && stage.prepareCosmetics();
      if (bursts) stage.cut();
      swumSeconds += seconds;
      stage.draw(scene.at(swumSeconds), roster, nowMs);
      if (!bursts) return;
      stage.burst(PREVIEW_KEY);
      model.burstDue = false;
      secondsSinceBurst = 0;
    };
    stage.configure({ quality: "high", reducedMotion, debugShapes: false });
    requestAnimationFrame(draw);
  });
  return () => {
    running = false;
  };
}

interface Props {
  skin: Skin;
  thumbnails: Thumbnails;
  /** The snake bursts each time that this grows. */
  burstPicks: number;
}

export function SkinPreview({ skin, thumbnails, burstPicks }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const model = useRef<Model>({ name: "", colour: 0, bot: false, skin, burstDue: false }).current;
  model.skin = skin;
  useLayoutEffect(
    () => startPreview(frame.current as HTMLElement, model, thumbnails),
    [model, thumbnails],
  );
  useLayoutEffect(() => {
    model.burstDue = burstPicks > 0;
  }, [model, burstPicks]);
  useLayoutEffect(() => void sharedStage?.then((stage) => stage?.cut()), [skin.trail]);
  return <div ref={frame} class="skin-preview" role="img" aria-label={t("skin.preview")} />;
}
