// Ribbons and quads that are rebuilt every frame and drawn in one call, with no allocation.
import { Buffer, BufferUsage, type Geometry, type Mesh, type Shader } from "pixi.js";
import { CORNER_FLOATS, createMesh, type Material, recordFloats } from "./mesh";

const INDICES_PER_RIB = 6;
const FIRST_CAPACITY_RIBS = 256;

/**
 * Fill `record`, then call `rib` or `quad`. Each vertex gets a copy of the record and an `aCorner`,
 * by which the vertex shader spreads the copies out.
 */
export class Batch {
  readonly mesh: Mesh<Geometry, Shader>;
  readonly record: Float32Array;
  private readonly vertexBuffer: Buffer;
  private readonly indexBuffer: Buffer;
  private readonly ribFloats: number;
  private vertices: Float32Array;
  private indices = new Uint32Array(FIRST_CAPACITY_RIBS * INDICES_PER_RIB);
  private ribCount = 0;
  private indexCount = 0;

  constructor(material: Material) {
    this.record = new Float32Array(recordFloats(material.fields));
    this.ribFloats = 2 * (CORNER_FLOATS + this.record.length);
    this.vertices = new Float32Array(FIRST_CAPACITY_RIBS * this.ribFloats);
    this.vertexBuffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX });
    this.indexBuffer = new Buffer({ data: this.indices, usage: BufferUsage.INDEX });
    this.mesh = createMesh(material, this.vertexBuffer, this.indexBuffer);
  }

  /** Adds two vertices, at corners (-1, end) and (1, end); `joined` spans back to the last two. */
  rib(end: -1 | 0 | 1, joined: boolean): void {
    if (this.ribCount * this.ribFloats === this.vertices.length) this.grow();
    const { vertices, indices, record } = this;
    const { length } = record;
    const left = this.ribCount * this.ribFloats;
    const right = left + CORNER_FLOATS + length;
    vertices[left] = -1;
    vertices[right] = 1;
    vertices[left + 1] = end;
    vertices[right + 1] = end;
    for (let i = 0; i < length; i++) {
      const value = record[i];
      vertices[left + CORNER_FLOATS + i] = value;
      vertices[right + CORNER_FLOATS + i] = value;
    }
    if (joined) {
      const first = 2 * this.ribCount - 2;
      const at = this.indexCount;
      indices[at] = first;
      indices[at + 1] = indices[at + 3] = first + 1;
      indices[at + 2] = indices[at + 4] = first + 2;
      indices[at + 5] = first + 3;
      this.indexCount += INDICES_PER_RIB;
    }
    this.ribCount++;
  }

  quad(): void {
    this.rib(-1, false);
    this.rib(1, true);
  }

  /** Makes what was added since the last flush the mesh's contents. */
  flush(): void {
    this.mesh.visible = this.indexCount > 0;
    if (this.ribCount === 0) return;
    this.mesh.geometry.indexCount = this.indexCount;
    this.vertexBuffer.setDataWithSize(this.vertices, this.ribCount * this.ribFloats, true);
    this.indexBuffer.setDataWithSize(this.indices, this.indexCount, true);
    this.ribCount = 0;
    this.indexCount = 0;
  }

  private grow(): void {
    const { vertices, indices } = this;
    this.vertices = new Float32Array(2 * vertices.length);
    this.vertices.set(vertices);
    this.indices = new Uint32Array(2 * indices.length);
    this.indices.set(indices);
  }
}
