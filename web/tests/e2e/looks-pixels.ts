// Reads the colours that a canvas shows.
import type { ElementHandle, Locator, Page } from "@playwright/test";
import type { Player } from "./rig/player";
import { CALM } from "./rig/server";

/** Nothing on the floor but the players' snakes. */
export const BARE = { ...CALM, "arena.food_density": 0, "arena.shield_seconds": 0 };

/** Resolves to the arena's canvas. */
export async function joinInGreen(player: Player, url: string, name?: string): Promise<Locator> {
  await player.page.addInitScript(() => {
    // A blank page has no storage.
    if (location.host)
      localStorage.setItem("coil:/:skin", '{"head":100,"body":[100],"trail":"none"}');
  });
  await player.join(url, name);
  return player.page.locator("#arena");
}

export async function loseAndRestoreContext(arena: Locator): Promise<void> {
  await arena.evaluate(async (canvas: HTMLCanvasElement) => {
    const next = (type: string) => new Promise((heard) => canvas.addEventListener(type, heard));
    const gpu = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    gpu?.loseContext();
    await next("webglcontextlost");
    setTimeout(() => gpu?.restoreContext());
    await next("webglcontextrestored");
  });
}

export type Rgb = [number, number, number];

/** Left, top, width and height, as shares of the canvas. */
export type Region = [number, number, number, number];

/** Picks the frame that comes this many after a click. */
interface After {
  click: ElementHandle | null;
  frames: number;
}

/** The pixels of the next frame that are brighter than the floor. */
export function litPixels(
  canvas: Locator,
  region: Region = [0, 0, 1, 1],
  after: After = { click: null, frames: 1 },
): Promise<Rgb[]> {
  return canvas
    .evaluate(
      async (source: HTMLCanvasElement, { region, click, frames }) => {
        (click as HTMLElement | null)?.click();
        // WebGL's picture can be read only between the page's drawing of it and the end of the frame.
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
        const [left, top, width, height] = region.map((share, i) =>
          Math.ceil(share * (i % 2 ? source.height : source.width)),
        );
        const copy = Object.assign(document.createElement("canvas"), { width, height });
        const pen = copy.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
        pen.drawImage(source, -left, -top);
        const { data } = pen.getImageData(0, 0, width, height);
        const lit: number[] = [];
        for (let at = 0; at < data.length; at += 4) {
          if (Math.max(data[at], data[at + 1], data[at + 2]) > 90)
            lit.push(...data.subarray(at, at + 3));
        }
        // Playwright carries text out of the page far faster than it does arrays.
        return lit.join();
      },
      { region, ...after },
    )
    .then(toPixels);
}

/** The share of the next frame that is darker than any floor. */
export function darkShare(canvas: Locator): Promise<number> {
  return canvas.evaluate(async (source: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    const SIDE = 64;
    const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(source, 0, 0, SIDE, SIDE);
    const pixels = new Uint32Array(pen?.getImageData(0, 0, SIDE, SIDE).data.buffer as ArrayBuffer);
    return pixels.filter((pixel) => (pixel & 0xf0f0f0) === 0).length / pixels.length;
  });
}

/** From a screenshot, since Chromium gives a script no copy of a WebGL canvas after a GPU crash. */
export async function shownPixels(page: Page): Promise<Rgb[]> {
  const png = (await page.screenshot()).toString("base64");
  const channels = await page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(image, 0, 0);
    return pen
      ?.getImageData(0, 0, width, height)
      .data.filter((_, at) => at % 4 < 3)
      .join();
  }, png);
  return toPixels(channels ?? "");
}

function toPixels(text: string): Rgb[] {
  const channels: number[] = JSON.parse(`[${text}]`);
  return Array.from(
    { length: channels.length / 3 },
    (_, i) => channels.slice(3 * i, 3 * i + 3) as Rgb,
  );
}

export const isGreen = ([r, g, b]: Rgb) => g > 130 && g > 2 * r && g > 1.3 * b;
export const isPink = ([r, g, b]: Rgb) => r > 150 && r > 1.8 * g && b > 1.5 * g;
export const isGold = ([r, g, b]: Rgb) => r > 200 && g > 140 && b < 0.6 * g;

export async function countPixels(canvas: Locator, is: (pixel: Rgb) => boolean, region?: Region) {
  return (await litPixels(canvas, region)).filter(is).length;
}
