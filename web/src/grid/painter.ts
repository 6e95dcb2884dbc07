// Draws a grid game on a square canvas, in units of one cell.
import { GRID_NOWHERE } from "@wasm/constants";
import type { GridScene, GridSnake, Incident } from "./grid-scene";

/** By side. The fruits differ in shape too. */
const SNAKE_COLOURS = ["#4cc9ff", "#4be07a"];
const FRUIT_COLOURS = ["#ff4f6d", "#ff9f2e"];
const BODY_OPACITY = 0.5;
const BODY_WIDTH = 0.76;
const RIPPLE_MS = 450;
const DEAD_RIVAL_MS = 900;

type Place = [x: number, y: number];

export class Painter {
  /** No ripples, and no pulse. */
  reducedMotion = false;
  private readonly ctx: CanvasRenderingContext2D;
  private size = 1;
  /** A path, since a pattern's canvas would be blank after a lost context. */
  private lightSquares = new Path2D();
  private ripples: (Incident & { atMs: number })[] = [];
  private lastRival: GridSnake | undefined;
  private deadRival: { snake: GridSnake; atMs: number } | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.ctx = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  note(incident: Incident, atMs: number): void {
    if (!this.reducedMotion) this.ripples = [...this.ripples.slice(-7), { ...incident, atMs }];
    if (incident.kind === "crash" && incident.side === 1 && this.lastRival) {
      this.deadRival = { snake: this.lastRival, atMs };
    }
  }

  paint(scene: GridScene, size: number, nowMs: number): void {
    const { ctx } = this;
    if (size !== this.size) this.lightSquares = chequer(size);
    this.size = size;
    this.clear();
    for (const { side, cell } of scene.fruits) this.paintFruit(side, cell, nowMs);
    const fade = this.deadRival ? 1 - (nowMs - this.deadRival.atMs) / DEAD_RIVAL_MS : 0;
    if (this.deadRival && fade > 0) this.paintSnake(this.deadRival.snake, 1, 0.7 * fade);
    const moving = scene.outcome === "open" && scene.steps > 0;
    for (const snake of scene.snakes) this.paintSnake(snake, moving ? scene.share : 1, 1);
    this.lastRival = scene.snakes.find((snake) => snake.side === 1);

    for (const { kind, side, cell, atMs } of this.ripples) {
      const age = Math.max(nowMs - atMs, 0) / RIPPLE_MS;
      if (age >= 1) continue;
      ctx.globalAlpha = 1 - age;
      ctx.strokeStyle = kind === "meal" ? FRUIT_COLOURS[side] : "#ffffff";
      ctx.lineWidth = kind === "meal" ? 0.15 : 0.3;
      this.circle(this.centre(cell), 0.5 + age * (2 - age) * (kind === "meal" ? 1.2 : 3.5));
      ctx.stroke();
    }
  }

  private clear(): void {
    const { canvas, ctx, size } = this;
    // A whole number of pixels to a cell keeps the squares even.
    const cellPx = Math.max(Math.ceil((canvas.clientWidth * devicePixelRatio) / size), 1);
    if (canvas.width !== cellPx * size) canvas.width = canvas.height = cellPx * size;
    ctx.setTransform(cellPx, 0, 0, cellPx, 0, 0);
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.globalAlpha = 1;
    ctx.fillStyle = "#0d1530";
    ctx.fillRect(0, 0, size, size);
    ctx.fillStyle = "#101a39";
    ctx.fill(this.lightSquares, "evenodd");
  }

  private paintFruit(side: number, cell: number, nowMs: number): void {
    const { ctx } = this;
    const [x, y] = this.centre(cell);
    const radius = 0.44 + (this.reducedMotion ? 0 : 0.04 * Math.sin(nowMs / 180));
    const glow = ctx.createRadialGradient(x, y, 0, x, y, 1.6);
    glow.addColorStop(0, `${FRUIT_COLOURS[side]}70`);
    glow.addColorStop(1, `${FRUIT_COLOURS[side]}00`);
    ctx.fillStyle = glow;
    ctx.fillRect(x - 2, y - 2, 4, 4);
    ctx.fillStyle = FRUIT_COLOURS[side];
    if (side === 0) this.circle([x, y], radius);
    else {
      ctx.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const radians = (corner * Math.PI) / 2;
        ctx.lineTo(x + 1.2 * radius * Math.cos(radians), y + 1.2 * radius * Math.sin(radians));
      }
    }
    ctx.fill();
    ctx.fillStyle = "#ffffffb0";
    this.circle([x - 0.12, y - 0.12], 0.1);
    ctx.fill();
  }

  /** The head slides into its cell as `share` goes to 1, and the tail out of the one it has left. */
  private paintSnake(
    { side, heading, vacated, cells }: GridSnake,
    share: number,
    opacity: number,
  ): void {
    const { ctx } = this;
    const last = cells.length - 1;
    const head = this.between(cells[last - 1] ?? vacated, cells[last], share);
    ctx.strokeStyle = ctx.fillStyle = SNAKE_COLOURS[side];
    ctx.globalAlpha = BODY_OPACITY * opacity;
    ctx.lineWidth = BODY_WIDTH;
    ctx.beginPath();
    ctx.moveTo(...this.between(vacated, cells[0], share));
    for (let i = 0; i < last; i++) {
      const straight = i > 0 && cells[i] - cells[i - 1] === cells[i + 1] - cells[i];
      if (!straight) ctx.lineTo(...this.centre(cells[i]));
    }
    ctx.lineTo(...head);
    ctx.stroke();

    ctx.globalAlpha = opacity;
    this.circle(head, 0.52);
    ctx.fill();
    ctx.save();
    ctx.translate(...head);
    ctx.rotate((heading * Math.PI) / 2);
    ctx.fillStyle = "#0a1024";
    for (const across of [-0.22, 0.22]) {
      this.circle([0.14, across], 0.12);
      ctx.fill();
    }
    ctx.restore();
    ctx.globalAlpha = 1;
  }

  private circle([x, y]: Place, radius: number): void {
    this.ctx.beginPath();
    this.ctx.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private centre(cell: number): Place {
    return [(cell % this.size) + 0.5, Math.floor(cell / this.size) + 0.5];
  }

  private between(from: number, to: number, share: number): Place {
    const [x, y] = this.centre(to);
    const [fromX, fromY] = from === GRID_NOWHERE ? [x, y] : this.centre(from);
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  }
}

/** Stripes across and down. Filled by the even-odd rule, they make a chequerboard. */
function chequer(size: number): Path2D {
  const path = new Path2D();
  for (let at = 0; at < size; at++) {
    if (at % 2 === 0) path.rect(at, 0, 1, size);
    else path.rect(0, at, size, 1);
  }
  return path;
}
