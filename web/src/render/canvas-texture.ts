// A texture that is painted on a 2D canvas, and does not change.
import { CanvasSource, type CanvasSourceOptions } from "pixi.js";

export function canvasTexture(
  width: number,
  height: number,
  paint: (ctx: CanvasRenderingContext2D) => void,
  options: CanvasSourceOptions = {},
): CanvasSource {
  const resource = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = resource.getContext("2d") as CanvasRenderingContext2D;
  paint(ctx);
  const source = new CanvasSource({ resource, autoGenerateMipmaps: true, ...options });
  // It is uploaded when it is first shown, and a 2D context that was lost before that is blank.
  resource.addEventListener("contextrestored", () => {
    paint(ctx);
    source.update();
  });
  return source;
}
