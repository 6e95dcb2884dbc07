// The snowflake on the head of a snake that an admin has frozen.
import type { Container } from "pixi.js";
import { Head, headPoint, Point, type Scene, Snake } from "../core/scene";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import { Placards } from "./placards";
import { stillPicture } from "./still-picture";

const SIZE = 128;
const LEAST_SIZE_PX = 26;

function paintFlake(pen: CanvasRenderingContext2D): void {
  const arm = new Path2D("M0 0V-54M-13-48 0-35 13-48");
  pen.translate(SIZE / 2, SIZE / 2);
  pen.lineCap = pen.lineJoin = "round";
  for (const [colour, width] of [
    ["#0b3566", 15],
    ["#f4fdff", 7],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    for (let turn = 0; turn < 6; turn++) {
      pen.stroke(arm);
      pen.rotate(Math.PI / 3);
    }
  }
}

export class Frost implements Layer {
  readonly view: Container;
  private readonly placards: Placards;

  constructor(frame: FrameUniforms) {
    this.placards = new Placards(frame, stillPicture(SIZE, SIZE, paintFlake));
    this.view = this.placards.view;
  }

  update(scene: Scene, camera: Camera): void {
    const { head, snakes, points } = scene;
    const { next } = this.placards;
    for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
      if (!snakes[at + Snake.frozen]) continue;
      const point = headPoint(scene, at);
      const size = Math.max(
        2.8 * points[point + Point.radius],
        LEAST_SIZE_PX / camera.pixelsPerUnit,
      );
      next.x = points[point + Point.x];
      next.y = points[point + Point.y] + size / 2;
      next.width = next.height = size;
      this.placards.add();
    }
    this.placards.flush();
  }
}
