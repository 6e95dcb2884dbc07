// Names above heads. The browser's own text engine paints each once, so any script is shaped right.
import { t } from "i18next";
import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import type { Profile, Roster } from "../core/events";
import { Head, headPoint, Point, type Scene, Snake } from "../core/scene";
import { shownName } from "../text";
import type { Camera } from "./camera";
import { CROWN_BASE_RADII, crownHeightPx } from "./crown";
import type { Layer } from "./layer";

const NAME_FONT = "600 13px system-ui, sans-serif";
const TAG_FONT = "700 9px system-ui, sans-serif";
const HEIGHT_PX = 24;
const PADDING_PX = 4;
const SMALL_SCREEN_PX = 500;
const MAX_NAME_WIDTH_PX = 220;
/** Labels are painted finer than the canvas, since they rest between its pixels. */
const RESOLUTION = 2;

function paintLabel(profile: Profile): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const name = shownName(profile);
  const tag = t("snake.bot");
  pen.font = NAME_FONT;
  const nameWidth = Math.min(pen.measureText(name).width, MAX_NAME_WIDTH_PX);
  pen.font = TAG_FONT;
  const tagWidth = profile.bot ? pen.measureText(tag).width + PADDING_PX : 0;

  canvas.width = Math.ceil(nameWidth + tagWidth + 2 * PADDING_PX) * RESOLUTION;
  canvas.height = HEIGHT_PX * RESOLUTION;
  pen.scale(RESOLUTION, RESOLUTION);
  pen.textAlign = "left";
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  pen.strokeStyle = "#070b1cc0";
  const write = (text: string, font: string, colour: string, x: number): void => {
    pen.font = font;
    pen.fillStyle = colour;
    pen.strokeText(text, x, 0.7 * HEIGHT_PX, MAX_NAME_WIDTH_PX);
    pen.fillText(text, x, 0.7 * HEIGHT_PX, MAX_NAME_WIDTH_PX);
  };
  write(name, NAME_FONT, profile.bot ? "#c5d0ea" : "#fff", PADDING_PX);
  if (profile.bot) write(tag, TAG_FONT, "#93a3c8", nameWidth + 2 * PADDING_PX);
  return canvas;
}

class Label extends Sprite {
  lastFrame = 0;

  constructor(readonly profile: Profile) {
    const source = new CanvasSource({ resource: paintLabel(profile), resolution: RESOLUTION });
    super({ texture: new Texture({ source }), anchor: { x: 0.5, y: 1 } });
  }
}

export class Names implements Layer {
  readonly view = new Container<Label>();
  private readonly labels = new Map<Profile, Label>();
  private frame = 0;

  update(scene: Scene, camera: Camera, roster: Roster): void {
    if (!this.view.visible) return;
    const { head, snakes, points } = scene;
    const scale = Math.min(camera.widthPx, camera.heightPx) < SMALL_SCREEN_PX ? 0.8 : 1;
    const margin = MAX_NAME_WIDTH_PX / camera.pixelsPerUnit;
    this.frame++;
    for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
      const profile = roster.get(snakes[at + Snake.key] | 0);
      if (!profile) continue;
      const point = headPoint(scene, at);
      if (!camera.sees(points[point + Point.x], points[point + Point.y], margin)) continue;
      const label = this.labels.get(profile) ?? this.add(profile);
      const radius = points[point + Point.radius];
      const crowned = snakes[at + Snake.key] === head[Head.leaderKey];
      label.lastFrame = this.frame;
      label.scale.set(scale);
      // The player has to see what lies under their own.
      label.alpha = snakes[at + Snake.key] === head[Head.ownKey] ? 0.7 : 1;
      label.position.set(
        camera.screenX(points[point + Point.x]),
        camera.screenY(points[point + Point.y] - (crowned ? CROWN_BASE_RADII : 1.5) * radius) -
          (crowned ? crownHeightPx(radius, camera) : 0),
      );
    }
    this.dropStale();
  }

  private add(profile: Profile): Label {
    const label = this.view.addChild(new Label(profile));
    this.labels.set(profile, label);
    return label;
  }

  private dropStale(): void {
    const { children } = this.view;
    for (let i = children.length - 1; i >= 0; i--) {
      const label = children[i];
      if (label.lastFrame === this.frame) continue;
      this.labels.delete(label.profile);
      label.destroy({ texture: true, textureSource: true });
    }
  }
}
