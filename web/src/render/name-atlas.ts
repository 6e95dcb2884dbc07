// The names in view as one texture, a cell for each. The browser's own text engine paints each
// once, so any script is shaped right.
import type { Profile } from "../core/events";
import { displayName, label as textOf } from "../i18n/format";
import type { Gpu } from "./gpu";
import { Texture } from "./texture";

const NAME_FONT = "600 13px system-ui, sans-serif";
const TAG_FONT = "700 9px system-ui, sans-serif";
const PADDING_PX = 4;
/** Labels are painted finer than the canvas, since they rest between its pixels. */
const RESOLUTION = 2;
export const CELL_WIDTH_PX = 256;
/** Tall enough for the marks that Thai, Yoruba or Urdu stack above and below a letter. */
export const CELL_HEIGHT_PX = 26;
const BASELINE_PX = 18;
/** 1536 by 1664 texels, within the 2048 each way that WebGL 2 guarantees. */
export const [COLUMNS, ROWS] = [3, 32];
const [WIDTH, HEIGHT] = [CELL_WIDTH_PX * RESOLUTION, CELL_HEIGHT_PX * RESOLUTION];

export interface Label {
  readonly column: number;
  readonly row: number;
  name: string;
  widthPx: number;
  shownFrame: number;
}

function paint(ctx: CanvasRenderingContext2D, profile: Profile): number {
  // The first strong letter sets the direction, as it does in a <bdi>, whatever the page's own is.
  const name = `\u2068${displayName(profile)}\u2069`;
  const tag = textOf("snake.bot");
  // A context that was lost comes back with none of its settings.
  ctx.setTransform(RESOLUTION, 0, 0, RESOLUTION, 0, 0);
  ctx.textAlign = "left";
  ctx.lineJoin = "round";
  ctx.lineWidth = 3;
  ctx.strokeStyle = "#070b1cc0";
  ctx.font = TAG_FONT;
  const tagWidth = profile.bot ? ctx.measureText(tag).width + PADDING_PX : 0;
  ctx.font = NAME_FONT;
  const nameWidth = Math.min(
    ctx.measureText(name).width,
    CELL_WIDTH_PX - tagWidth - 2 * PADDING_PX,
  );
  const write = (text: string, colour: string, x: number, width: number): void => {
    ctx.fillStyle = colour;
    ctx.strokeText(text, x, BASELINE_PX, width);
    ctx.fillText(text, x, BASELINE_PX, width);
  };
  ctx.clearRect(0, 0, CELL_WIDTH_PX, CELL_HEIGHT_PX);
  write(name, profile.bot ? "#c5d0ea" : "#fff", PADDING_PX, nameWidth);
  ctx.font = TAG_FONT;
  if (profile.bot) write(tag, "#93a3c8", nameWidth + 2 * PADDING_PX, tagWidth);
  return nameWidth + tagWidth + 2 * PADDING_PX;
}

function createPen(): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export class NameAtlas {
  readonly texture: Texture;
  private readonly ctx = createPen();
  /** By name, so that a snake that comes back into view, or to life, is not painted again. */
  private readonly botLabels = new Map<string, Label>();
  private readonly playerLabels = new Map<string, Label>();
  private readonly cells = Array.from(
    { length: COLUMNS * ROWS },
    (_, nth): Label => ({
      column: nth % COLUMNS,
      row: Math.floor(nth / COLUMNS),
      name: "",
      widthPx: 0,
      shownFrame: -2,
    }),
  );
  private paintedFrame = -1;
  private botTag = "";

  constructor(gpu: Gpu) {
    this.texture = new Texture(gpu);
    this.texture.clear(WIDTH * COLUMNS, HEIGHT * ROWS);
    this.ctx.canvas.addEventListener("contextrestored", () => this.forget());
  }

  /** Null until there is time and room for it: painting is slow, so a frame does only one. */
  show(profile: Profile, frame: number): Label | null {
    if (this.botTag !== textOf("snake.bot")) this.forget();
    const labels = profile.bot ? this.botLabels : this.playerLabels;
    const label = labels.get(displayName(profile)) ?? this.add(profile, labels, frame);
    if (label) label.shownFrame = frame;
    return label;
  }

  /** When the language has changed, or names may have been painted into a lost context. */
  private forget(): void {
    this.botTag = textOf("snake.bot");
    this.botLabels.clear();
    this.playerLabels.clear();
  }

  private add(profile: Profile, labels: Map<string, Label>, frame: number): Label | null {
    if (this.paintedFrame === frame) return null;
    this.paintedFrame = frame;
    const label = this.cells.reduce((a, b) => (b.shownFrame < a.shownFrame ? b : a));
    if (label.shownFrame >= frame - 1) return null;
    for (const old of [this.botLabels, this.playerLabels]) {
      if (old.get(label.name) === label) old.delete(label.name);
    }
    label.name = displayName(profile);
    labels.set(label.name, label);
    label.widthPx = paint(this.ctx, profile);
    this.texture.paste(this.ctx.canvas, label.column * WIDTH, label.row * HEIGHT);
    return label;
  }
}
