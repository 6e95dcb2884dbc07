// Ribbons and quads that are rebuilt every frame and drawn in one call, with no allocation.
import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  type TextureSource,
  UniformGroup,
} from "pixi.js";
import fragmentPrelude from "./shaders/prelude.frag?raw";
import vertexPrelude from "./shaders/prelude.vert?raw";

/** What every shader knows of the frame; the preludes describe each field. */
export function createFrameUniforms() {
  return new UniformGroup({
    uView: { value: new Float32Array(4), type: "vec4<f32>" },
    uFrame: { value: new Float32Array(2), type: "vec2<f32>" },
  });
}

export type FrameUniforms = ReturnType<typeof createFrameUniforms>;

export interface BatchOptions {
  vertex: string;
  fragment: string;
  /** The attributes that `record` holds, in order, with the number of floats in each. */
  fields: Record<string, 2 | 3 | 4>;
  resources: Record<string, UniformGroup | TextureSource>;
}

const CORNER_FLOATS = 2;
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

  constructor({ vertex, fragment, fields, resources }: BatchOptions) {
    this.record = new Float32Array(Object.values(fields).reduce((sum, size) => sum + size, 0));
    this.ribFloats = 2 * (CORNER_FLOATS + this.record.length);
    this.vertices = new Float32Array(FIRST_CAPACITY_RIBS * this.ribFloats);
    this.vertexBuffer = new Buffer({ data: this.vertices, usage: BufferUsage.VERTEX });
    this.indexBuffer = new Buffer({ data: this.indices, usage: BufferUsage.INDEX });

    const geometry = new Geometry({ indexBuffer: this.indexBuffer });
    let offset = 0;
    for (const [name, size] of Object.entries({ aCorner: CORNER_FLOATS, ...fields })) {
      const format = `float32x${size as 2 | 3 | 4}` as const;
      geometry.addAttribute(name, { buffer: this.vertexBuffer, format, offset });
      offset += size * Float32Array.BYTES_PER_ELEMENT;
    }
    const glProgram = GlProgram.from({
      vertex: vertexPrelude + vertex,
      fragment: fragmentPrelude + fragment,
      preferredFragmentPrecision: "highp",
    });
    this.mesh = new Mesh({ geometry, shader: new Shader({ glProgram, resources }) });
  }

  /** Adds two vertices, at corners (-1, end) and (1, end); `joined` spans back to the last two. */
  rib(end: -1 | 0 | 1, joined: boolean): void {
    if (this.ribCount * this.ribFloats === this.vertices.length) this.grow();
    const { vertices, indices, record } = this;
    const left = this.ribCount * this.ribFloats;
    const right = left + CORNER_FLOATS + record.length;
    vertices[left] = -1;
    vertices[right] = 1;
    vertices[left + 1] = end;
    vertices[right + 1] = end;
    for (let i = 0; i < record.length; i++) {
      vertices[left + CORNER_FLOATS + i] = record[i];
      vertices[right + CORNER_FLOATS + i] = record[i];
    }
    if (joined) {
      const first = 2 * this.ribCount - 2;
      for (let i = 0; i < 3; i++) {
        indices[this.indexCount + i] = first + i;
        indices[this.indexCount + 3 + i] = first + 1 + i;
      }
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
