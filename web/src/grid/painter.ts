// Draws a grid game on a square canvas, in units of one cell.
import { type GridSnake, type Incident, NOWHERE, type Picture } from "./picture";

/** By side. The fruits differ in shape too. */
const SNAKE_COLOURS = ["#4cc9ff", "#4be07a"];
const FRUIT_COLOURS = ["#ff4f6d", "#ff9f2e"];
const BODY_OPACITY = 0.5;
const BODY_WIDTH = 0.76;
const RIPPLE_MS = 450;
const GHOST_MS = 900;

type Place = [x: number, y: number];

export class Painter {
  /** No ripples, and no pulse. */
  calm = false;
  private readonly pen: CanvasRenderingContext2D;
  private size = 1;
  /** A path, since a pattern's canvas would be blank after a lost context. */
  private lightSquares = new Path2D();
  private ripples: (Incident & { atMs: number })[] = [];
  private lastRival: GridSnake | undefined;
  private ghost: { snake: GridSnake; atMs: number } | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  note(incident: Incident, atMs: number): void {
    if (!this.calm) this.ripples = [...this.ripples.slice(-7), { ...incident, atMs }];
    if (incident.kind === "crash" && incident.side === 1 && this.lastRival) {
      this.ghost = { snake: this.lastRival, atMs };
    }
  }

  paint(picture: Picture, size: number, nowMs: number): void {
    const { pen } = this;
    if (size !== this.size) this.lightSquares = chequer(size);
    this.size = size;
    this.clear();
    for (const { side, cell } of picture.fruits) this.paintFruit(side, cell, nowMs);
    const fade = this.ghost ? 1 - (nowMs - this.ghost.atMs) / GHOST_MS : 0;
    if (this.ghost && fade > 0) this.paintSnake(this.ghost.snake, 1, 0.7 * fade);
    const moving = picture.outcome === "open" && picture.steps > 0;
    for (const snake of picture.snakes) this.paintSnake(snake, moving ? picture.share : 1, 1);
    this.lastRival = picture.snakes.find((snake) => snake.side === 1);

    for (const { kind, side, cell, atMs } of this.ripples) {
      const age = Math.max(nowMs - atMs, 0) / RIPPLE_MS;
      if (age >= 1) continue;
      pen.globalAlpha = 1 - age;
      pen.strokeStyle = kind === "meal" ? FRUIT_COLOURS[side] : "#ffffff";
      pen.lineWidth = kind === "meal" ? 0.15 : 0.3;
      this.circle(this.centre(cell), 0.5 + age * (2 - age) * (kind === "meal" ? 1.2 : 3.5));
      pen.stroke();
    }
  }

  private clear(): void {
    const { canvas, pen, size } = this;
    // A whole number of pixels to a cell keeps the squares even.
    const cellPx = Math.max(Math.ceil((canvas.clientWidth * devicePixelRatio) / size), 1);
    if (canvas.width !== cellPx * size) canvas.width = canvas.height = cellPx * size;
    pen.setTransform(cellPx, 0, 0, cellPx, 0, 0);
    pen.lineCap = pen.lineJoin = "round";
    pen.globalAlpha = 1;
    pen.fillStyle = "#0d1530";
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = "#101a39";
    pen.fill(this.lightSquares, "evenodd");
  }

  private paintFruit(side: number, cell: number, nowMs: number): void {
    const { pen } = this;
    const [x, y] = this.centre(cell);
    const radius = 0.44 + (this.calm ? 0 : 0.04 * Math.sin(nowMs / 180));
    const glow = pen.createRadialGradient(x, y, 0, x, y, 1.6);
    glow.addColorStop(0, `${FRUIT_COLOURS[side]}70`);
    glow.addColorStop(1, `${FRUIT_COLOURS[side]}00`);
    pen.fillStyle = glow;
    pen.fillRect(x - 2, y - 2, 4, 4);
    pen.fillStyle = FRUIT_COLOURS[side];
    if (side === 0) this.circle([x, y], radius);
    else {
      pen.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const radians = (corner * Math.PI) / 2;
        pen.lineTo(x + 1.2 * radius * Math.cos(radians), y + 1.2 * radius * Math.sin(radians));
      }
    }
    pen.fill();
    pen.fillStyle = "#ffffffb0";
    this.circle([x - 0.12, y - 0.12], 0.1);
    pen.fill();
  }

  /** The head slides into its cell as `share` goes to 1, and the tail out of the one it has left. */
  private paintSnake(
    { side, heading, vacated, cells }: GridSnake,
    share: number,
    opacity: number,
  ): void {
    const { pen } = this;
    const last = cells.length - 1;
    const head = this.between(cells[last - 1] ?? vacated, cells[last], share);
    pen.strokeStyle = pen.fillStyle = SNAKE_COLOURS[side];
    pen.globalAlpha = BODY_OPACITY * opacity;
    pen.lineWidth = BODY_WIDTH;
    pen.beginPath();
    pen.moveTo(...this.between(vacated, cells[0], share));
    for (let i = 0; i < last; i++) {
      const straight = i > 0 && cells[i] - cells[i - 1] === cells[i + 1] - cells[i];
      if (!straight) pen.lineTo(...this.centre(cells[i]));
    }
    pen.lineTo(...head);
    pen.stroke();

    pen.globalAlpha = opacity;
    this.circle(head, 0.52);
    pen.fill();
    pen.save();
    pen.translate(...head);
    pen.rotate((heading * Math.PI) / 2);
    pen.fillStyle = "#0a1024";
    for (const across of [-0.22, 0.22]) {
      this.circle([0.14, across], 0.12);
      pen.fill();
    }
    pen.restore();
    pen.globalAlpha = 1;
  }

  private circle([x, y]: Place, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  private centre(cell: number): Place {
    return [(cell % this.size) + 0.5, Math.floor(cell / this.size) + 0.5];
  }

  private between(from: number, to: number, share: number): Place {
    const [x, y] = this.centre(to);
    const [fromX, fromY] = from === NOWHERE ? [x, y] : this.centre(from);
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
