// Makes any picture that the browser can show into a data: URL that the server takes as a logo.

/** As kMaxLogoUrlBytes in src/server/config/logo.hpp. */
const MAX_URL_LENGTH = 48_000;
/** At the smallest, even noise fits. */
const SIDES_PX = [512, 384, 256, 192, 128, 80];
/** A browser that cannot write WebP gives PNG again. */
const TYPES = ["image/png", "image/webp"];

function drawn(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Null if the file is no picture. Only pixels are kept: no script, and no camera's metadata. */
export async function scalePicture(file: File): Promise<string | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const maxScale = file.type === "image/svg+xml" ? Infinity : 1;
    for (const side of SIDES_PX) {
      const canvas = drawn(image, Math.min(maxScale, side / Math.max(image.width, image.height)));
      for (const type of TYPES) {
        const url = canvas.toDataURL(type, 0.85);
        if (url.length <= MAX_URL_LENGTH) return url;
      }
    }
    return null;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
