// The crown over the leader's head.
import { CanvasSource, Sprite, Texture } from "pixi.js";
import { Head, headPoint, Point, type Scene, Snake } from "../core/scene";
import type { Camera } from "./camera";
import type { Layer } from "./layer";

/** How far above the middle of the head the crown sits. */
export const CROWN_BASE_RADII = 0.8;
const MIN_HEIGHT_PX = 15;
const [WIDTH, HEIGHT] = [160, 128];
const TIPS = [
  [22, 40],
  [80, 20],
  [138, 40],
];

export function crownHeightPx(headRadius: number, camera: Camera): number {
  return Math.max(MIN_HEIGHT_PX, 1.6 * headRadius * camera.pixelsPerUnit);
}

function paintCrown(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const shape = new Path2D("M34 112 22 40 56 68 80 20 104 68 138 40 126 112Q80 124 34 112Z");
  const knobs = new Path2D(TIPS.map(([x, y]) => `M${x} ${y - 11}a11 11 0 1 0 .1 0Z`).join(""));
  const gold = pen.createLinearGradient(0, 10, 0, HEIGHT);
  gold.addColorStop(0, "#fff6c2");
  gold.addColorStop(0.5, "#ffd23f");
  gold.addColorStop(1, "#f59a1b");
  pen.lineJoin = "round";
  pen.lineWidth = 12;
  pen.strokeStyle = "#2b1604";
  pen.fillStyle = gold;
  for (const part of [shape, knobs]) pen.stroke(part);
  for (const part of [shape, knobs]) pen.fill(part);
  pen.fillStyle = "#c9710e";
  pen.fill(new Path2D("M32 98Q80 110 128 98L127 104Q80 116 33 104Z"));
  pen.fillStyle = "#ff3d68";
  pen.fill(new Path2D("M80 62 92 79 80 96 68 79Z"));
  return canvas;
}

export class Crown implements Layer {
  readonly view = new Sprite({
    texture: new Texture({
      source: new CanvasSource({ resource: paintCrown(), autoGenerateMipmaps: true }),
    }),
    anchor: { x: 0.5, y: 1 },
  });

  update(scene: Scene, camera: Camera): void {
    const { head, snakes, points } = scene;
    let found = false;
    for (let at = 0; at < head[Head.snakeCount] * Snake.size && !found; at += Snake.size) {
      found = snakes[at + Snake.key] === head[Head.leaderKey];
      if (!found) continue;
      const point = headPoint(scene, at);
      const radius = points[point + Point.radius];
      this.view.scale.set(crownHeightPx(radius, camera) / HEIGHT);
      // It tips back as the snake moves.
      this.view.rotation = -0.2 * Math.cos(snakes[at + Snake.heading]);
      this.view.position.set(
        camera.screenX(points[point + Point.x]),
        camera.screenY(points[point + Point.y] - CROWN_BASE_RADII * radius),
      );
    }
    this.view.visible = found;
  }
}
