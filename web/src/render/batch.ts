// Quads that are rebuilt every frame and drawn in one call, with no allocation.
import type { Gpu } from "./gpu";
import { type Fields, type Material, Mesh, recordFloats } from "./mesh";

const FIRST_CAPACITY = 64;

/** Fill `record`, then call `quad`. Each corner gets a copy, which the vertex shader spreads out. */
export class Batch {
  readonly record: Float32Array;
  readonly mesh: Mesh;
  private vertices: Float32Array;
  private count = 0;

  constructor(gpu: Gpu, material: Material, fields: Fields) {
    this.record = new Float32Array(recordFloats(fields));
    this.vertices = new Float32Array(FIRST_CAPACITY * 4 * this.record.length);
    this.mesh = new Mesh(gpu, material, fields);
  }

  quad(): void {
    const { record } = this;
    let at = this.count * 4 * record.length;
    if (at === this.vertices.length) this.grow();
    const { vertices } = this;
    for (let corner = 0; corner < 4; corner++) {
      for (let i = 0; i < record.length; i++) vertices[at++] = record[i];
    }
    this.count++;
  }

  /** Draws what was added since the last flush. */
  flush(): void {
    if (this.count === 0) return;
    this.mesh.vertices.upload(this.vertices, 0, this.count * 4 * this.record.length);
    this.mesh.drawQuads(this.count);
    this.count = 0;
  }

  private grow(): void {
    const { vertices } = this;
    this.vertices = new Float32Array(2 * vertices.length);
    this.vertices.set(vertices);
  }
}
