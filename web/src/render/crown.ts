// The crown over the leader's head.
import type { Container } from "pixi.js";
import { Head, type Scene } from "../core/scene";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import { Placards } from "./placards";
import { stillPicture } from "./still-picture";

const MIN_HEIGHT_PX = 15;
const [WIDTH, HEIGHT] = [160, 128];
const TIPS = [
  [22, 40],
  [80, 20],
  [138, 40],
];

/** In world units. */
export function crownHeight(head: Scene["head"], camera: Camera): number {
  return Math.max(MIN_HEIGHT_PX / camera.pixelsPerUnit, head[Head.crownSize]);
}

function paintCrown(pen: CanvasRenderingContext2D): void {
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
}

export class Crown implements Layer {
  readonly view: Container;
  private readonly placards: Placards;

  constructor(frame: FrameUniforms) {
    this.placards = new Placards(frame, stillPicture(WIDTH, HEIGHT, paintCrown));
    this.view = this.placards.view;
  }

  update({ head }: Scene, camera: Camera): void {
    if (head[Head.leaderKey] >= 0) {
      const { next } = this.placards;
      next.x = head[Head.crownX];
      next.y = head[Head.crownY];
      next.height = crownHeight(head, camera);
      next.width = (next.height * WIDTH) / HEIGHT;
      next.radians = head[Head.crownRadians];
      this.placards.add();
    }
    this.placards.flush();
  }
}
