// The floor, a field of overlapping scales, and the border.
import type { Container } from "pixi.js";
import { Head, type Scene } from "../core/scene";
import { Batch } from "./batch";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import fragment from "./shaders/floor.frag?raw";
import vertex from "./shaders/floor.vert?raw";
import { stillPicture } from "./still-picture";

const SCALE_RADIUS_PX = 128;
const RINGS = 4;

/** A seamless tile in grey; the shader tints it. */
function paintTile(pen: CanvasRenderingContext2D): void {
  const relief = pen.createRadialGradient(0, 0, 0, 0, 0, SCALE_RADIUS_PX);
  relief.addColorStop(0.25, "#777");
  relief.addColorStop(1, "#a8a8a8");
  pen.fillStyle = relief;
  pen.lineWidth = 3;

  for (let row = -1; row <= 4; row++) {
    for (let column = row & 1; column <= 2; column += 2) {
      pen.setTransform(1, 0, 0, 1, column * SCALE_RADIUS_PX, (row * SCALE_RADIUS_PX) / 2);
      for (let ring = 0; ring < RINGS; ring++) {
        pen.beginPath();
        pen.arc(0, 0, SCALE_RADIUS_PX * (1 - ring * 0.2) - 2, 0, 2 * Math.PI);
        if (ring === 0) pen.fill();
        pen.strokeStyle = ring === 0 ? "#ffffff50" : "#ffffff24";
        pen.stroke();
      }
    }
  }
}

export class Floor implements Layer {
  readonly view: Container;
  private readonly batch: Batch;

  constructor(frame: FrameUniforms) {
    const uTile = stillPicture(2 * SCALE_RADIUS_PX, SCALE_RADIUS_PX, paintTile, {
      addressMode: "repeat",
      mipmapFilter: "nearest",
    });
    const resources = { frame, uTile };
    this.batch = new Batch({ vertex, fragment, resources }, { aBorder: 4 });
    this.batch.mesh.state.blend = false;
    this.view = this.batch.mesh;
  }

  update({ head }: Scene): void {
    const { batch } = this;
    batch.record[0] = head[Head.borderHalfWidth];
    batch.record[1] = head[Head.borderHalfHeight];
    batch.record[2] = head[Head.borderRound];
    batch.record[3] = head[Head.followedKey] >= 0 ? 1 : 0;
    batch.quad();
    batch.flush();
  }
}
