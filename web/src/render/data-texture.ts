// An array of floats as a texture, from which a vertex shader fetches its own data.
import { BufferImageSource } from "pixi.js";

/**
 * As in prelude.vert. The most that a view holds is 1024 snakes of 400 points, which with room to
 * grow is 800 rows: within the 2048 that WebGL 2 guarantees.
 */
const WIDTH = 1024;

export class DataTexture {
  readonly source: BufferImageSource;
  private floats: Float32Array;

  constructor(private readonly texelFloats: 2 | 4) {
    this.floats = new Float32Array(WIDTH * texelFloats);
    this.source = new BufferImageSource({
      resource: this.floats,
      width: WIDTH,
      height: 1,
      format: texelFloats === 2 ? "rg32float" : "rgba32float",
      alphaMode: "no-premultiply-alpha",
      scaleMode: "nearest",
    });
  }

  /** Takes the first `length` of `from`. */
  load(from: Float32Array, length: number): void {
    const rows = Math.ceil(length / this.texelFloats / WIDTH);
    if (rows > this.source.height) {
      this.floats = new Float32Array(2 * rows * WIDTH * this.texelFloats);
      this.source.resource = this.floats;
      this.source.resize(WIDTH, 2 * rows);
    }
    this.floats.set(from.subarray(0, length));
    if (rows > 0) this.source.update(0, rows * WIDTH);
  }
}
