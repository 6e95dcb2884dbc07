// Paints a room's world, with any of the layers that show how the server looks at it.
import { cssColour } from "../../render/palette";
import type { World } from "./feed";

export const LAYERS = ["food", "chunks", "tree", "spawns"] as const;
export type MapLayer = (typeof LAYERS)[number];

type Pen = CanvasRenderingContext2D;
/** `px` is the size of one of the canvas's pixels in world units. */
type Painter = (pen: Pen, world: World, px: number) => void;

const paintChunks: Painter = (pen, { chunks: { size, column, row, columns, orbs } }, px) => {
  const most = orbs.reduce((a, b) => Math.max(a, b), 1);
  orbs.forEach((count, nth) => {
    pen.fillStyle = `rgb(56 196 255 / ${0.05 + (0.4 * count) / most})`;
    const [x, y] = [column + (nth % columns), row + Math.floor(nth / columns)];
    pen.fillRect(x * size, y * size, size - px, size - px);
  });
};

const paintFood: Painter = (pen, { orbs }, px) => {
  pen.fillStyle = "#c5d0ea90";
  for (let at = 0; at < orbs.length; at += 2) pen.fillRect(orbs[at], orbs[at + 1], 2 * px, 2 * px);
};

const paintTree: Painter = (pen, { tree }, px) => {
  let next = 0;
  const visit = (x: number, y: number, reach: number): void => {
    if (tree.cells[next++] !== "1") return;
    pen.moveTo(x - reach, y);
    pen.lineTo(x + reach, y);
    pen.moveTo(x, y - reach);
    pen.lineTo(x, y + reach);
    const half = reach / 2;
    for (const down of [-half, half])
      for (const across of [-half, half]) visit(x + across, y + down, half);
  };
  pen.beginPath();
  visit(0, 0, tree.reach);
  pen.lineWidth = px;
  pen.strokeStyle = "#ffd46590";
  pen.stroke();
};

const paintSpawns: Painter = (pen, { spawns }, px) => {
  for (let at = 0; at < spawns.length; at += 3) {
    const chosen = spawns[at + 2] === 1;
    pen.beginPath();
    pen.arc(spawns[at], spawns[at + 1], (chosen ? 11 : 4) * px, 0, 2 * Math.PI);
    pen.lineWidth = (chosen ? 3 : 1.5) * px;
    pen.strokeStyle = chosen ? "#4df0ac" : "#ff8a9bb0";
    pen.stroke();
  }
};

const paintSnakes: Painter = (pen, { snakes }, px) => {
  pen.lineCap = pen.lineJoin = "round";
  for (let at = 0; at < snakes.length; at += 3 + 2 * snakes[at + 2]) {
    const [colour, person, points, x, y] = snakes.slice(at, at + 5);
    pen.beginPath();
    for (let i = 0; i < points; i++) pen.lineTo(snakes[at + 3 + 2 * i], snakes[at + 4 + 2 * i]);
    pen.lineWidth = Math.max(2 * px, 34);
    pen.strokeStyle = cssColour(colour);
    pen.stroke();
    if (!person) continue;
    pen.beginPath();
    pen.arc(x, y, pen.lineWidth, 0, 2 * Math.PI);
    pen.fillStyle = "#fff";
    pen.fill();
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
export function paintWorld(pen: Pen, world: World, layers: readonly MapLayer[]): void {
  const { width, height } = pen.canvas;
  const px = (2 * world.half_width) / width;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(1 / px, 0, 0, 1 / px, width / 2, height / 2);
  for (const [layer, paint] of PAINTERS) {
    if (layer === null || layers.includes(layer)) paint(pen, world, px);
  }
}
