// Tinted symbols, each on a backing of its own, drawn in one call: powers, teams and the pointer.
import { POWERS, TEAMS } from "@wasm/constants";
import { POWER_ICON_SIZE, POWER_LOOKS } from "../core/powers";
import { teamPath } from "../core/teams";
import { Batch } from "./batch";
import { canvasTexture } from "./canvas-texture";
import type { Gpu } from "./gpu";
import { layoutDefines } from "./program";
import symbolFragment from "./shaders/symbol.frag?raw";
import symbolVertex from "./shaders/symbol.vert?raw";
import type { Texture } from "./texture";

/** What symbol.frag draws behind a glyph. */
export const Backing = { none: 0, crate: 1, dial: 2, inflow: 3, outflow: 4 } as const;

/** Cells of the atlas. Each power's is its place in POWERS, and a team's is `teams` plus its number. */
export const Glyph = {
  teams: POWERS.length - 1,
  arrow: POWERS.length + TEAMS.length,
  none: POWERS.length + TEAMS.length + 1,
} as const;

const CELLS = Glyph.none + 1;
const CELL_PX = 128;
/** The share of its cell that a glyph spans. The margin keeps neighbours out of the mipmaps. */
const GLYPH_SHARE = 0.6;

/** White, for the shader to tint. */
function paintGlyphs(ctx: CanvasRenderingContext2D): void {
  const enter = (cell: number, span: number): void => {
    const scale = (GLYPH_SHARE * CELL_PX) / span;
    ctx.setTransform(scale, 0, 0, scale, (cell + 0.5) * CELL_PX, CELL_PX / 2);
  };
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.fillStyle = ctx.strokeStyle = "#fff";
  ctx.lineWidth = 2.6;
  for (const [cell, power] of POWERS.entries()) {
    enter(cell, POWER_ICON_SIZE);
    ctx.translate(-POWER_ICON_SIZE / 2, -POWER_ICON_SIZE / 2);
    ctx.stroke(new Path2D(POWER_LOOKS[power].icon));
  }

  ctx.strokeStyle = "#070b1c";
  ctx.lineWidth = 0.35;
  const solids = [
    ...TEAMS.map((_, nth) => teamPath(nth + 1)),
    new Path2D("M1 0-.8.9-.35 0-.8-.9z"),
  ];
  for (const [nth, path] of solids.entries()) {
    enter(POWERS.length + nth, 2);
    ctx.stroke(path);
    ctx.fill(path);
  }
}

export function createGlyphAtlas(gpu: Gpu): Texture {
  return canvasTexture(gpu, CELLS * CELL_PX, CELL_PX, paintGlyphs);
}

/** Call `begin`, fill the rest of what it returns, then call `add`. */
export class Symbols {
  /** In world units. `share` is how much of a dial is lit. */
  private readonly next = { x: 0.5, y: 0.5, radius: 0.5, radians: 0.5, opacity: 0.5, share: 0.5 };
  private readonly batch: Batch;

  constructor(gpu: Gpu, uGlyphs: Texture) {
    const defines = layoutDefines("BACKING", Backing) + layoutDefines("ATLAS", { cells: CELLS });
    const [vertex, fragment] = [defines + symbolVertex, defines + symbolFragment];
    const fields = { aDisc: 4, aState: 2, aLook: 3 } as const;
    this.batch = new Batch(gpu, { vertex, fragment, textures: { uGlyphs } }, fields);
  }

  /** Upright and opaque, unless that is changed. */
  begin(glyph: number, backing: number, rgb: number): Symbols["next"] {
    const { next, batch } = this;
    batch.record[6] = glyph;
    batch.record[7] = backing;
    batch.record[8] = rgb;
    next.radians = 0;
    next.opacity = 1;
    return next;
  }

  add(): void {
    const { next, batch } = this;
    batch.record[0] = next.x;
    batch.record[1] = next.y;
    batch.record[2] = next.radius;
    batch.record[3] = next.radians;
    batch.record[4] = next.opacity;
    batch.record[5] = next.share;
    batch.quad();
  }

  flush(): void {
    this.batch.flush();
  }
}
