// The floor, a field of overlapping scales, and the border.
import { Header, type Scene } from "../core/scene";
import { Batch } from "./batch";
import { canvasTexture } from "./canvas-texture";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import fragment from "./shaders/floor.frag?raw";
import vertex from "./shaders/floor.vert?raw";

const SCALE_RADIUS_PX = 128;
const RINGS = 4;

/** A seamless tile in grey; the shader tints it. */
function paintTile(ctx: CanvasRenderingContext2D): void {
  const relief = ctx.createRadialGradient(0, 0, 0, 0, 0, SCALE_RADIUS_PX);
  relief.addColorStop(0.25, "#777");
  relief.addColorStop(1, "#a8a8a8");
  ctx.fillStyle = relief;
  ctx.lineWidth = 3;

  for (let row = -1; row <= 4; row++) {
    for (let column = row & 1; column <= 2; column += 2) {
      ctx.setTransform(1, 0, 0, 1, column * SCALE_RADIUS_PX, (row * SCALE_RADIUS_PX) / 2);
      for (let ring = 0; ring < RINGS; ring++) {
        ctx.beginPath();
        ctx.arc(0, 0, SCALE_RADIUS_PX * (1 - ring * 0.2) - 2, 0, 2 * Math.PI);
        if (ring === 0) ctx.fill();
        ctx.strokeStyle = ring === 0 ? "#ffffff50" : "#ffffff24";
        ctx.stroke();
      }
    }
  }
}

export class Floor implements Layer {
  private readonly batch: Batch;

  constructor(gpu: Gpu) {
    const { gl } = gpu;
    const uTile = canvasTexture(gpu, 2 * SCALE_RADIUS_PX, SCALE_RADIUS_PX, paintTile, {
      minFilter: gl.LINEAR_MIPMAP_NEAREST,
      wrap: gl.REPEAT,
    });
    const material = { vertex, fragment, textures: { uTile }, opaque: true };
    this.batch = new Batch(gpu, material, { aBorder: 4 });
  }

  draw({ header }: Scene): void {
    const { batch } = this;
    batch.record[0] = header[Header.borderHalfWidth];
    batch.record[1] = header[Header.borderHalfHeight];
    batch.record[2] = header[Header.borderRound];
    batch.record[3] = header[Header.followedKey] >= 0 ? 1 : 0;
    batch.quad();
    batch.flush();
  }
}
