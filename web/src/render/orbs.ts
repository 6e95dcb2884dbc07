// The glowing food.
import type { Container } from "pixi.js";
import { Head, Orb, type Scene } from "../core/scene";
import { Batch } from "./batch";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import { GLOWS } from "./palette";
import fragment from "./shaders/orb.frag?raw";
import vertex from "./shaders/orb.vert?raw";

const HALO_RADII = 5;

export class Orbs implements Layer {
  readonly view: Container;
  private readonly batch: Batch;

  constructor(frame: FrameUniforms) {
    const fields = { aDisc: 3, aLook: 3 } as const;
    this.batch = new Batch({ vertex, fragment, fields, resources: { frame } });
    this.view = this.batch.mesh;
  }

  update({ head, orbs }: Scene, camera: Camera): void {
    const { batch } = this;
    const { record } = batch;
    for (let at = 0; at < head[Head.orbCount] * Orb.size; at += Orb.size) {
      record[0] = orbs[at + Orb.x];
      record[1] = orbs[at + Orb.y];
      record[2] = orbs[at + Orb.radius];
      if (!camera.sees(record[0], record[1], record[2] * HALO_RADII)) continue;
      record[3] = GLOWS[orbs[at + Orb.hue] | 0];
      record[4] = orbs[at + Orb.alpha];
      record[5] = orbs[at + Orb.phase];
      batch.quad();
    }
    batch.flush();
  }
}
