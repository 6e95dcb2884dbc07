// Triangles in world units, which one call draws with the game's own shaders.
import type { Gpu } from "./gpu";
import { GpuBuffer } from "./gpu-buffer";
import { linkProgram } from "./program";
import type { Texture } from "./texture";

export interface Material {
  vertex: string;
  fragment: string;
  /** By the names of their samplers. */
  textures?: Record<string, Texture>;
  /** Whether it replaces what is under it, which is cheaper than blending. */
  opaque?: boolean;
}

/** The attributes that a vertex's record holds, in order, with the number of floats in each. */
export type Fields = Record<string, 2 | 3 | 4>;

export function recordFloats(fields: Fields): number {
  return Object.values(fields).reduce((sum, size) => sum + size, 0);
}

const QUAD = [0, 1, 2, 1, 2, 3];

/** For quads of four vertices each. */
function quadIndices(quads: number): Uint32Array {
  return new Uint32Array(quads * QUAD.length).map(
    (_, i) => 4 * Math.floor(i / QUAD.length) + QUAD[i % QUAD.length],
  );
}

export class Mesh {
  readonly vertices: GpuBuffer;
  private readonly indices: GpuBuffer;
  private readonly vertexArray: WebGLVertexArrayObject;
  private program: WebGLProgram;
  private uView: WebGLUniformLocation | null = null;
  private uFrame: WebGLUniformLocation | null = null;
  /** How many quads `indices` lists. */
  private quadCapacity = 0;

  /** Without `fields`, the vertex shader finds its data by the vertex's number. */
  constructor(
    private readonly gpu: Gpu,
    private readonly material: Material,
    private readonly fields: Fields = {},
  ) {
    const { gl } = gpu;
    this.program = this.link(material.fragment);

    this.vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.vertexArray);
    this.indices = new GpuBuffer(gl, gl.ELEMENT_ARRAY_BUFFER);
    this.vertices = new GpuBuffer(gl, gl.ARRAY_BUFFER);
    const stride = recordFloats(fields) * Float32Array.BYTES_PER_ELEMENT;
    let offset = 0;
    for (const [location, size] of Object.values(fields).entries()) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, offset);
      offset += size * Float32Array.BYTES_PER_ELEMENT;
    }
  }

  /** Appends to the fragment shader, which calls the new functions under `#ifdef EXTENDED`. */
  extend(source: string): void {
    this.gpu.gl.deleteProgram(this.program);
    this.program = this.link(`#define EXTENDED\n${this.material.fragment}${source}`);
  }

  /** Each four vertices are a quad. */
  drawQuads(count: number): void {
    if (count === 0) return;
    const { gl } = this.gpu;
    gl.bindVertexArray(this.vertexArray);
    if (count > this.quadCapacity) {
      this.quadCapacity = 2 * count;
      const indices = quadIndices(this.quadCapacity);
      this.indices.upload(indices, 0, indices.length);
    }
    this.drawIndices(gl.TRIANGLES, count * QUAD.length);
  }

  /** The first `count` indices are triangle strips, each ended by the largest index. */
  drawStrips(indices: Uint32Array, count: number): void {
    const { gl } = this.gpu;
    gl.bindVertexArray(this.vertexArray);
    this.indices.upload(indices, 0, count);
    this.quadCapacity = 0;
    this.drawIndices(gl.TRIANGLE_STRIP, count);
  }

  private link(fragment: string): WebGLProgram {
    const { gl } = this.gpu;
    const { vertex, textures = {} } = this.material;
    const program = linkProgram(gl, vertex, fragment, Object.keys(this.fields));
    this.uView = gl.getUniformLocation(program, "uView");
    this.uFrame = gl.getUniformLocation(program, "uFrame");
    gl.useProgram(program);
    for (const [name, { unit }] of Object.entries(textures)) {
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    }
    return program;
  }

  private drawIndices(mode: GLenum, count: number): void {
    const { gl, uView, uFrame } = this.gpu;
    gl.useProgram(this.program);
    gl.uniform4fv(this.uView, uView);
    gl.uniform4fv(this.uFrame, uFrame);
    if (this.material.opaque) gl.disable(gl.BLEND);
    gl.drawElements(mode, count, gl.UNSIGNED_INT, 0);
    if (this.material.opaque) gl.enable(gl.BLEND);
  }
}
