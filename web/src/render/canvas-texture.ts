// A texture with mipmaps that is painted on a 2D canvas, and does not change.
import type { Gpu } from "./gpu";
import { type Sampling, Texture } from "./texture";

export function canvasTexture(
  gpu: Gpu,
  width: number,
  height: number,
  paint: (ctx: CanvasRenderingContext2D) => void,
  sampling: Partial<Sampling> = { minFilter: gpu.gl.LINEAR_MIPMAP_LINEAR },
): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Kept off the GPU, where a crash could blank it before it is copied.
  paint(canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);
  const texture = new Texture(gpu, sampling);
  texture.clear(width, height);
  texture.paste(canvas, 0, 0);
  gpu.gl.generateMipmap(gpu.gl.TEXTURE_2D);
  return texture;
}
