// Quads that are rebuilt every frame and drawn in one call, with no allocation.
import { Buffer, BufferUsage, type Geometry, type Mesh, type Shader } from "pixi.js";
import {
  createMesh,
  type Fields,
  type Material,
  QUAD_INDICES,
  quadIndices,
  recordFloats,
  recordGeometry,
} from "./mesh";

const FIRST_CAPACITY = 64;

/** Fill `record`, then call `quad`. Each corner gets a copy, which the vertex shader spreads out. */
export class Batch {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly record: Float32Array;
  private readonly vertexBuffer: Buffer;
  private readonly indexBuffer: Buffer;
  private vertices: Float32Array;
  private count = 0;

  constructor(material: Material, fields: Fields) {
    this.record = new Float32Array(recordFloats(fields));
    this.vertices = new Float32Array(FIRST_CAPACITY * 4 * this.record.length);
    this.vertexBuffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX });
    this.indexBuffer = new Buffer({ data: quadIndices(FIRST_CAPACITY), usage: BufferUsage.INDEX });
    this.mesh = createMesh(material, recordGeometry(fields, this.vertexBuffer, this.indexBuffer));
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

  /** Makes what was added since the last flush the mesh's contents. */
  flush(): void {
    this.mesh.visible = this.count > 0;
    if (this.count === 0) return;
    this.mesh.geometry.indexCount = this.count * QUAD_INDICES;
    this.vertexBuffer.setDataWithSize(this.vertices, this.count * 4 * this.record.length, true);
    this.count = 0;
  }

  private grow(): void {
    const { vertices } = this;
    this.vertices = new Float32Array(2 * vertices.length);
    this.vertices.set(vertices);
    this.indexBuffer.data = quadIndices(2 * this.count);
  }
}
