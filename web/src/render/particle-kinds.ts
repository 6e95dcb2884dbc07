// How each kind of particle moves, and how each trail emits them. particle.frag draws them.
import type { Trail } from "../core/skin";

/** Lengths are in radii of the snake that emits the particle. */
export interface Kind {
  /** Its place in particle.frag's list, which burst-shapes.frag continues. */
  shape: number;
  seconds: number;
  firstSize: number;
  lastSize: number;
  /** How far it is thrown, and how far it floats up the screen. */
  throw: number;
  rise: number;
  /** Radians in its life, either way. */
  spin: number;
  /** Its size and life vary by up to this share. */
  variety: number;
  /** Along the way it is thrown, level with the screen, or any way. */
  facing: "thrown" | "level" | "any";
}

export function kind(shape: number, seconds: number, sizes: number[], rest: Partial<Kind>): Kind {
  const [firstSize, lastSize] = sizes;
  const usual = { throw: 1.5, rise: 0, spin: 0, variety: 0.5, facing: "any" } as const;
  return { shape, seconds, firstSize, lastSize, ...usual, ...rest };
}

/** No kind lives longer. */
export const LONGEST_LIFE_SECONDS = 1.5;

export const STREAK = kind(0, 0.5, [1.7, 0.6], { throw: 3.8, facing: "thrown" });
export const SHRAPNEL = kind(0, 0.9, [1.6, 0.5], { throw: 7, variety: 0.7, facing: "thrown" });
export const FLASH = kind(1, 0.5, [1.5, 2.3], { throw: 0, variety: 0 });
export const SHOCKWAVE = kind(2, 0.6, [1, 9], { throw: 0, variety: 0 });

const STAR = kind(3, 1.2, [1.5, 0.7], { spin: 0.6, facing: "level" });
const PUFF = kind(4, 1.5, [0.9, 2.6], { throw: 1.2, rise: 0.7, spin: 1.5 });
const FLAME = kind(5, 0.8, [1.9, 0.9], { throw: 0.7, rise: 1.5, variety: 0.4, facing: "level" });
export const FLAKE = kind(6, 1.5, [1.1, 0.9], { throw: 1.3, rise: -0.5, spin: 1.5 });
const BOLT = kind(7, 0.6, [1.9, 2.1], { throw: 0.6, variety: 0.4 });
export const RIBBON = kind(8, 1.3, [1, 1.25], { throw: 0, variety: 0, facing: "thrown" });
const ARC = kind(9, 1, [0.5, 1.2], { throw: 1.6, variety: 0.3, facing: "thrown" });
export const BUBBLE = kind(10, 1.5, [0.4, 1.1], { rise: 1.2, variety: 0.65, facing: "level" });
const TEAR = kind(11, 0.9, [1.4, 1.4], { throw: 1.3, facing: "level" });
const HOLE = kind(12, 1.4, [2, 0.4], { throw: 0.9, spin: 5 });
export const PAPER = kind(13, 1.5, [0.5, 0.45], { throw: 2.4, rise: -0.8, spin: 7, variety: 0.3 });

export interface TrailEmitter {
  /** Left behind by the tail, one in each `gapRadii` of its way. */
  tail: Kind;
  gapRadii: number;
  /** Given off along the body, so that a long snake sees its own trail. */
  alongBody: Kind;
  perPointSecond: number;
}

export const TRAIL_EMITTERS: Record<Trail, TrailEmitter | null> = {
  none: null,
  sparkle: { tail: STAR, gapRadii: 0.55, alongBody: STAR, perPointSecond: 0.9 },
  smoke: { tail: PUFF, gapRadii: 0.5, alongBody: PUFF, perPointSecond: 0.7 },
  fire: { tail: FLAME, gapRadii: 0.25, alongBody: FLAME, perPointSecond: 3 },
  ice: { tail: FLAKE, gapRadii: 0.8, alongBody: FLAKE, perPointSecond: 0.6 },
  electric: { tail: BOLT, gapRadii: 0.6, alongBody: BOLT, perPointSecond: 1.3 },
  rainbow: { tail: RIBBON, gapRadii: 0.35, alongBody: ARC, perPointSecond: 0.35 },
  bubbles: { tail: BUBBLE, gapRadii: 0.7, alongBody: BUBBLE, perPointSecond: 0.7 },
  glitch: { tail: TEAR, gapRadii: 0.6, alongBody: TEAR, perPointSecond: 1 },
  void: { tail: HOLE, gapRadii: 0.7, alongBody: HOLE, perPointSecond: 0.6 },
  confetti: { tail: PAPER, gapRadii: 0.3, alongBody: PAPER, perPointSecond: 1.4 },
};
