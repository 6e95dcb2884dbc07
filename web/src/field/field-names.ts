// Writes players' names over their snakes on the whole field, as far as they fit.
import type { Outline } from "../core/events";
import { label } from "../i18n/format";

/** More would hide the snakes. */
const MAX_NAMES = 30;

interface Box {
  x: number;
  y: number;
  width: number;
}

export class FieldNames {
  /** The keys of the last frame's names. They come first again, so that names do not flicker. */
  private shown = new Set<number>();

  /** `scale` is in pixels for each world unit, and the field's centre is the canvas's. */
  paint(pen: CanvasRenderingContext2D, snakes: Outline[], scale: number, fontPx: number): void {
    const { width: canvasWidth, height: canvasHeight } = pen.canvas;
    pen.resetTransform();
    pen.font = `700 ${fontPx}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillStyle = "#f2f6ff";
    pen.strokeStyle = "#0a1024";
    pen.lineWidth = fontPx / 4;

    const priority = ({ key, radius }: Outline) => (this.shown.has(key) ? 1.25 : 1) * radius;
    const players = snakes.filter(({ name }) => name).sort((a, b) => priority(b) - priority(a));
    const taken = new Map<number, Box>();
    for (const { key, name, bot, radius, points } of players) {
      if (taken.size === MAX_NAMES) break;
      const text = bot ? `${name} (${label("snake.bot")})` : name;
      const { width } = pen.measureText(text);
      const headX = canvasWidth / 2 + points[0] * scale;
      const x = Math.min(Math.max(headX, width / 2), canvasWidth - width / 2);
      const y = Math.max(canvasHeight / 2 + (points[1] - radius) * scale - 0.6 * fontPx, fontPx);
      // A newcomer needs more room than it takes, or it would go again on the next frame.
      const gap = this.shown.has(key) ? 0 : fontPx;
      const overlaps = (other: Box): boolean =>
        Math.abs(other.x - x) < (other.width + width) / 2 + gap &&
        Math.abs(other.y - y) < fontPx + gap;
      if ([...taken.values()].some(overlaps)) continue;
      taken.set(key, { x, y, width });
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
    this.shown = new Set(taken.keys());
  }
}
