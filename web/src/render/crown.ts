// The crown over the leader's head.
import { Header, type Scene } from "../core/scene";
import { Billboards } from "./billboards";
import type { Camera } from "./camera";
import { canvasTexture } from "./canvas-texture";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";

const MIN_HEIGHT_PX = 15;
const [WIDTH, HEIGHT] = [160, 128];
const TIPS = [
  [22, 40],
  [80, 20],
  [138, 40],
];

/** In world units. */
export function crownHeight(header: Scene["header"], camera: Camera): number {
  return Math.max(MIN_HEIGHT_PX / camera.pixelsPerUnit, header[Header.crownSize]);
}

function paintCrown(ctx: CanvasRenderingContext2D): void {
  const shape = new Path2D("M34 112 22 40 56 68 80 20 104 68 138 40 126 112Q80 124 34 112Z");
  const knobs = new Path2D(TIPS.map(([x, y]) => `M${x} ${y - 11}a11 11 0 1 0 .1 0Z`).join(""));
  const gold = ctx.createLinearGradient(0, 10, 0, HEIGHT);
  gold.addColorStop(0, "#fff6c2");
  gold.addColorStop(0.5, "#ffd23f");
  gold.addColorStop(1, "#f59a1b");
  ctx.lineJoin = "round";
  ctx.lineWidth = 12;
  ctx.strokeStyle = "#2b1604";
  ctx.fillStyle = gold;
  for (const part of [shape, knobs]) ctx.stroke(part);
  for (const part of [shape, knobs]) ctx.fill(part);
  ctx.fillStyle = "#c9710e";
  ctx.fill(new Path2D("M32 98Q80 110 128 98L127 104Q80 116 33 104Z"));
  ctx.fillStyle = "#ff3d68";
  ctx.fill(new Path2D("M80 62 92 79 80 96 68 79Z"));
}

export class Crown implements Layer {
  private readonly billboards: Billboards;

  constructor(gpu: Gpu) {
    this.billboards = new Billboards(gpu, canvasTexture(gpu, WIDTH, HEIGHT, paintCrown));
  }

  draw({ header }: Scene, camera: Camera): void {
    if (header[Header.leaderKey] >= 0) {
      const { next } = this.billboards;
      next.x = header[Header.crownX];
      next.y = header[Header.crownY];
      next.height = crownHeight(header, camera);
      next.width = (next.height * WIDTH) / HEIGHT;
      next.radians = header[Header.crownRadians];
      this.billboards.add();
    }
    this.billboards.flush();
  }
}
