// An array of floats as a texture, from which a vertex shader fetches its own data.
import type { Gpu } from "./gpu";
import { Texture } from "./texture";

/**
 * As in prelude.vert. The most that a view holds is 1024 snakes of 400 points, which with room to
 * grow is 800 rows: within the 2048 that WebGL 2 guarantees.
 */
const WIDTH = 1024;

export class DataTexture extends Texture {
  private readonly format: GLenum;
  private rows = 0;

  constructor(
    gpu: Gpu,
    private readonly texelFloats: 2 | 4,
  ) {
    const { gl } = gpu;
    super(gpu, { minFilter: gl.NEAREST, magFilter: gl.NEAREST });
    this.format = texelFloats === 2 ? gl.RG : gl.RGBA;
  }

  /** Takes the first `length` of `floats`, which must be whole texels. */
  load(floats: Float32Array, length: number): void {
    const texels = length / this.texelFloats;
    const fullRows = Math.floor(texels / WIDTH);
    const rest = texels % WIDTH;
    this.activate();
    if (texels > this.rows * WIDTH) this.allocate(2 * Math.ceil(texels / WIDTH));
    if (fullRows > 0) this.upload(floats, 0, WIDTH, fullRows);
    if (rest > 0) this.upload(floats, fullRows, rest, 1);
  }

  private allocate(rows: number): void {
    const { gl, format, texelFloats } = this;
    const storage = texelFloats === 2 ? gl.RG32F : gl.RGBA32F;
    const zeros = new Float32Array(rows * WIDTH * texelFloats);
    gl.texImage2D(gl.TEXTURE_2D, 0, storage, WIDTH, rows, 0, format, gl.FLOAT, zeros);
    this.rows = rows;
  }

  private upload(floats: Float32Array, row: number, width: number, height: number): void {
    const { gl, format } = this;
    const from = row * WIDTH * this.texelFloats;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, height, format, gl.FLOAT, floats, from);
  }
}
