// A texture on the GPU. Each keeps a texture unit to itself, so drawing never has to bind one.
import type { Gpu } from "./gpu";

export interface Sampling {
  /** Where a pixel covers several texels. */
  minFilter: GLenum;
  /** Where a texel covers several pixels. */
  magFilter: GLenum;
  wrap: GLenum;
}

export class Texture {
  readonly unit: number;
  protected readonly gl: WebGL2RenderingContext;

  constructor(gpu: Gpu, sampling: Partial<Sampling> = {}) {
    const { gl } = gpu;
    const { minFilter = gl.LINEAR, magFilter = gl.LINEAR, wrap = gl.CLAMP_TO_EDGE } = sampling;
    this.gl = gl;
    this.unit = gpu.usedTextureUnits++;
    this.activate();
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magFilter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  }

  /** Makes it a transparent picture. Firefox warns of one that was given no texels. */
  clear(width: number, height: number): void {
    const { gl } = this;
    const zeros = new Uint8Array(4 * width * height);
    this.activate();
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, zeros);
  }

  /** Replaces its first rows with RGBA bytes. */
  replaceRows(width: number, rows: number, texels: Uint8Array): void {
    const { gl } = this;
    this.activate();
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  /** Replaces the part whose top left corner is at that texel. */
  paste(canvas: HTMLCanvasElement, left: number, top: number): void {
    const { gl } = this;
    this.activate();
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /** Makes it the texture that calls on TEXTURE_2D change. */
  protected activate(): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + this.unit);
  }
}
