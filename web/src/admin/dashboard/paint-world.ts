// Paints a room's world, with any of the layers that show how the server looks at it.
import { cssColour } from "../../core/palette";
import type { World } from "./feed";

export const LAYERS = ["food", "chunks", "tree", "spawns"] as const;
export type MapLayer = (typeof LAYERS)[number];

type Context2d = CanvasRenderingContext2D;
/** `px` is the size of one of the canvas's pixels in world units. */
type Painter = (ctx: Context2d, world: World, px: number) => void;

const paintChunks: Painter = (ctx, { chunks: { size, column, row, columns, orbs } }, px) => {
  const most = orbs.reduce((a, b) => Math.max(a, b), 1);
  orbs.forEach((count, nth) => {
    ctx.fillStyle = `rgb(56 196 255 / ${0.05 + (0.4 * count) / most})`;
    const [x, y] = [column + (nth % columns), row + Math.floor(nth / columns)];
    ctx.fillRect(x * size, y * size, size - px, size - px);
  });
};

const paintFood: Painter = (ctx, { orbs }, px) => {
  ctx.fillStyle = "#c5d0ea90";
  for (let at = 0; at < orbs.length; at += 2) ctx.fillRect(orbs[at], orbs[at + 1], 2 * px, 2 * px);
};

const paintTree: Painter = (ctx, { tree }, px) => {
  let next = 0;
  const visit = (x: number, y: number, reach: number): void => {
    if (tree.cells[next++] !== "1") return;
    ctx.moveTo(x - reach, y);
    ctx.lineTo(x + reach, y);
    ctx.moveTo(x, y - reach);
    ctx.lineTo(x, y + reach);
    const half = reach / 2;
    for (const down of [-half, half])
      for (const across of [-half, half]) visit(x + across, y + down, half);
  };
  ctx.beginPath();
  visit(0, 0, tree.reach);
  ctx.lineWidth = px;
  ctx.strokeStyle = "#ffd46590";
  ctx.stroke();
};

const paintSpawns: Painter = (ctx, { spawns }, px) => {
  for (let at = 0; at < spawns.length; at += 3) {
    const chosen = spawns[at + 2] === 1;
    ctx.beginPath();
    ctx.arc(spawns[at], spawns[at + 1], (chosen ? 11 : 4) * px, 0, 2 * Math.PI);
    ctx.lineWidth = (chosen ? 3 : 1.5) * px;
    ctx.strokeStyle = chosen ? "#4df0ac" : "#ff8a9bb0";
    ctx.stroke();
  }
};

const paintSnakes: Painter = (ctx, { snakes }, px) => {
  ctx.lineCap = ctx.lineJoin = "round";
  for (let at = 0; at < snakes.length; at += 3 + 2 * snakes[at + 2]) {
    const [colour, person, points, x, y] = snakes.slice(at, at + 5);
    ctx.beginPath();
    for (let i = 0; i < points; i++) ctx.lineTo(snakes[at + 3 + 2 * i], snakes[at + 4 + 2 * i]);
    ctx.lineWidth = Math.max(2 * px, 34);
    ctx.strokeStyle = cssColour(colour);
    ctx.stroke();
    if (!person) continue;
    ctx.beginPath();
    ctx.arc(x, y, ctx.lineWidth, 0, 2 * Math.PI);
    ctx.fillStyle = "#fff";
    ctx.fill();
  }
};

/** From the bottom up. */
const PAINTERS: [MapLayer | null, Painter][] = [
  ["chunks", paintChunks],
  ["food", paintFood],
  ["tree", paintTree],
  [null, paintSnakes],
  ["spawns", paintSpawns],
];

/** The canvas has the shape of the border's box, and just holds it. */
export function paintWorld(ctx: Context2d, world: World, layers: readonly MapLayer[]): void {
  const { width, height } = ctx.canvas;
  const px = (2 * world.half_width) / width;
  ctx.resetTransform();
  ctx.clearRect(0, 0, width, height);
  ctx.setTransform(1 / px, 0, 0, 1 / px, width / 2, height / 2);
  for (const [layer, paint] of PAINTERS) {
    if (layer === null || layers.includes(layer)) paint(ctx, world, px);
  }
}
