// How a snake looks.
import { MAX_PATTERN_COLOURS, SKIN_PARTS } from "@wasm/constants";
import { PAINTS, RING_HUES, WHITE } from "./palette";

export { MAX_PATTERN_COLOURS, SKIN_PARTS };

export const TRAILS = SKIN_PARTS.trail;

export type SkinPart = keyof typeof SKIN_PARTS;
export type PartChoice<Part extends SkinPart = SkinPart> = (typeof SKIN_PARTS)[Part][number];
export type Trail = PartChoice<"trail">;

export const PART_KEYS = Object.keys(SKIN_PARTS) as SkinPart[];

/** The parts that progress unlocks. Trails are free. */
export const COSMETIC_PARTS = ["markings", "eyes", "hat", "burst"] as const satisfies SkinPart[];
export type CosmeticPart = (typeof COSMETIC_PARTS)[number];

/** A part that is left out is the first of its list. */
export type Parts = { [Part in SkinPart]?: PartChoice<Part> };

/** Colours are indices into the palette. */
export interface Skin extends Parts {
  head: number;
  /** Repeats from the neck to the tail. */
  body: number[];
  trail: Trail;
}

/** The place of the skin's choice in that part's list. */
export function choiceIndex(skin: Parts, part: SkinPart): number {
  return Math.max((SKIN_PARTS[part] as readonly unknown[]).indexOf(skin[part]), 0);
}

function isColour(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < PAINTS.length;
}

/** Null unless the server would accept it. */
export function parseSkin(value: unknown): Skin | null {
  const { head, body, trail } = (value ?? {}) as Record<string, unknown>;
  const known = TRAILS.find((name) => name === trail);
  if (!known || !isColour(head) || !Array.isArray(body)) return null;
  if (body.length < 1 || body.length > MAX_PATTERN_COLOURS || !body.every(isColour)) return null;
  const worn = PART_KEYS.filter((part) => choiceIndex(value as Parts, part) > 0);
  const parts = Object.fromEntries(worn.map((part) => [part, (value as Parts)[part]]));
  return { ...parts, head, body: [...body], trail: known };
}

/** A few colours that go together, and a trail. */
export function randomSkin(): Skin {
  const below = (count: number): number => Math.floor(Math.random() * count);
  const main = below(RING_HUES);
  const turned = (by: number): number => (main + by) % RING_HUES;
  const near = turned(20 + below(20));
  const neutral = WHITE + below(PAINTS.length - WHITE);
  const patterns = [
    [near, main, main],
    [neutral, main, main],
    [neutral, near, neutral, main, main],
    [turned(RING_HUES / 2), main, main, near, main, main],
    [12, 24, 36, 48, 36, 24, 12, 0].map(turned),
  ];
  const trail = TRAILS[1 + below(TRAILS.length - 1)];
  return { head: main, body: patterns[below(patterns.length)], trail };
}
