// The snowflake on the head of a snake that an admin has frozen.
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { Billboards } from "./billboards";
import type { Camera } from "./camera";
import { canvasTexture } from "./canvas-texture";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";

const SIZE = 128;
const LEAST_SIZE_PX = 26;

function paintFlake(ctx: CanvasRenderingContext2D): void {
  const arm = new Path2D("M0 0V-54M-13-48 0-35 13-48");
  ctx.translate(SIZE / 2, SIZE / 2);
  ctx.lineCap = ctx.lineJoin = "round";
  for (const [colour, width] of [
    ["#0b3566", 15],
    ["#f4fdff", 7],
  ] as const) {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    for (let turn = 0; turn < 6; turn++) {
      ctx.stroke(arm);
      ctx.rotate(Math.PI / 3);
    }
  }
}

export class FrozenMarkers implements Layer {
  private readonly billboards: Billboards;

  constructor(gpu: Gpu) {
    this.billboards = new Billboards(gpu, canvasTexture(gpu, SIZE, SIZE, paintFlake));
  }

  draw(scene: Scene, camera: Camera): void {
    const { header, snakes, points } = scene;
    const { next } = this.billboards;
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      if (!snakes[at + Snake.frozen]) continue;
      const point = headPoint(scene, at);
      const size = Math.max(
        2.8 * points[point + Point.radius],
        LEAST_SIZE_PX / camera.pixelsPerUnit,
      );
      next.x = points[point + Point.x];
      next.y = points[point + Point.y] + size / 2;
      next.width = next.height = size;
      this.billboards.add();
    }
    this.billboards.flush();
  }
}
