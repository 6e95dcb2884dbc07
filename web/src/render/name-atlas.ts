// The names in view as one texture, a cell for each. The browser's own text engine paints each
// once, so any script is shaped right.
import { TEAMS } from "@wasm/constants";
import type { Profile } from "../core/events";
import { cssColour } from "../core/palette";
import { teamPath } from "../core/teams";
import { displayName, label as textOf } from "../i18n/format";
import type { Gpu } from "./gpu";
import { Texture } from "./texture";

const NAME_FONT = "600 13px system-ui, sans-serif";
const TAG_FONT = "700 9px system-ui, sans-serif";
const PADDING_PX = 4;
const TEAM_MARK_PX = 12;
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

function paintTeamMark(ctx: CanvasRenderingContext2D, team: number): void {
  const radius = TEAM_MARK_PX / 2;
  ctx.save();
  ctx.translate(PADDING_PX + radius, BASELINE_PX + 1 - radius);
  ctx.scale(radius, radius);
  ctx.lineWidth /= radius;
  ctx.fillStyle = cssColour(TEAMS[team - 1].colour);
  ctx.stroke(teamPath(team));
  ctx.fill(teamPath(team));
  ctx.restore();
}

function paint(ctx: CanvasRenderingContext2D, profile: Profile, team: number): number {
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
  const left = team ? TEAM_MARK_PX + 2 * PADDING_PX : PADDING_PX;
  const nameWidth = Math.min(
    ctx.measureText(name).width,
    CELL_WIDTH_PX - left - tagWidth - PADDING_PX,
  );
  const write = (text: string, colour: string, x: number, width: number): void => {
    ctx.fillStyle = colour;
    ctx.strokeText(text, x, BASELINE_PX, width);
    ctx.fillText(text, x, BASELINE_PX, width);
  };
  ctx.clearRect(0, 0, CELL_WIDTH_PX, CELL_HEIGHT_PX);
  if (team) paintTeamMark(ctx, team);
  write(name, profile.bot ? "#c5d0ea" : "#fff", left, nameWidth);
  ctx.font = TAG_FONT;
  if (profile.bot) write(tag, "#93a3c8", left + nameWidth + PADDING_PX, tagWidth);
  return left + nameWidth + tagWidth + PADDING_PX;
}

function createPen(): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export class NameAtlas {
  readonly texture: Texture;
  private readonly ctx = createPen();
  /**
   * By name, so that a snake that comes back into view, or to life, is not painted again. Each team,
   * and no team, has a map for its people and one for its bots.
   */
  private readonly labelMaps = Array.from(
    { length: 2 * (TEAMS.length + 1) },
    () => new Map<string, Label>(),
  );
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
  show(profile: Profile, team: number, frame: number): Label | null {
    if (this.botTag !== textOf("snake.bot")) this.forget();
    const labels = this.labelMaps[2 * team + (profile.bot ? 1 : 0)];
    const label = labels.get(displayName(profile)) ?? this.add(profile, team, labels, frame);
    if (label) label.shownFrame = frame;
    return label;
  }

  /** When the language has changed, or names may have been painted into a lost context. */
  private forget(): void {
    this.botTag = textOf("snake.bot");
    for (const labels of this.labelMaps) labels.clear();
  }

  private add(
    profile: Profile,
    team: number,
    labels: Map<string, Label>,
    frame: number,
  ): Label | null {
    if (this.paintedFrame === frame) return null;
    this.paintedFrame = frame;
    const label = this.cells.reduce((a, b) => (b.shownFrame < a.shownFrame ? b : a));
    if (label.shownFrame >= frame - 1) return null;
    for (const old of this.labelMaps) {
      if (old.get(label.name) === label) old.delete(label.name);
    }
    label.name = displayName(profile);
    labels.set(label.name, label);
    label.widthPx = paint(this.ctx, profile, team);
    this.texture.paste(this.ctx.canvas, label.column * WIDTH, label.row * HEIGHT);
    return label;
  }
}
