// The bursts that a skin can choose for its death. burst-shapes.frag draws their own shapes.
import { GLOWS, RING_HUES } from "../core/palette";
import type { PartChoice } from "../core/skin";
import { BUBBLE, FLAKE, type Kind, kind, PAPER, SHRAPNEL } from "./particle-kinds";
import type { Particles } from "./particles";

type Emitter = Pick<Particles, "source" | "emit">;

/**
 * Emits from the nth point of a body, where `particles.source` is, in that point's colour. `share`
 * is how much of its usual particles a snake may have in this crowd.
 */
export type Burst = (particles: Emitter, nth: number, share: number) => void;

const SCRAP: Kind = { ...PAPER, firstSize: 0.6, throw: 5.5, rise: -1.2 };
const STREAMER = kind(18, 1.5, [0.8, 1.7], { throw: 6, rise: -1, spin: 2, variety: 0.3 });
const FOAM: Kind = { ...BUBBLE, firstSize: 0.7, lastSize: 1.5, throw: 2.6, rise: 2.4 };
const SNOW: Kind = { ...FLAKE, firstSize: 1.4, lastSize: 1.1, throw: 2.2 };
const GREAT_FLAKE: Kind = { ...FLAKE, firstSize: 1.5, lastSize: 5, throw: 0, rise: 0, variety: 0 };
const SHARD = kind(14, 1, [1.5, 0.9], { throw: 5.5, facing: "thrown" });
const MIST = kind(15, 1.4, [2, 3.5], { throw: 0, variety: 0.2 });
const ROCKET = kind(16, 0.9, [0.6, 4.6], { throw: 0, rise: -0.4, variety: 0.3 });
const GREAT_ROCKET: Kind = { ...ROCKET, seconds: 1.2, lastSize: 7, variety: 0 };
const VORTEX = kind(17, 1.4, [8.5, 2], { throw: 0, variety: 0 });
const EDDY = kind(17, 0.9, [2.6, 0.4], { throw: 0, variety: 0.3 });
const INFALL: Kind = { ...SHRAPNEL, seconds: 0.8, throw: 3.5, variety: 0.3 };

/** With its life, a particle's delay stays within LONGEST_LIFE_SECONDS. */
const LONGEST_DELAY_SECONDS = 0.55;
const POINTS_PER_ROCKET = 3;
const POINTS_PER_EDDY = 4;

function anyHue(): number {
  return GLOWS[Math.floor(Math.random() * RING_HUES)];
}

/** Throws `count` in all directions. A fraction is the chance of one more. */
function scatter(particles: Emitter, what: Kind, count: number): void {
  for (let left = count; left > Math.random(); left--) {
    particles.source.radians = 2 * Math.PI * Math.random();
    particles.source.colour = anyHue();
    particles.emit(what);
  }
}

/** Streaks that start `radii` from the source and fall towards it. */
function drawIn(particles: Emitter, count: number, radii: number): void {
  const { source } = particles;
  const { x, y, radius } = source;
  for (let left = count; left > Math.random(); left--) {
    source.radians = 2 * Math.PI * Math.random();
    source.x = x - radii * radius * Math.cos(source.radians);
    source.y = y - radii * radius * Math.sin(source.radians);
    source.ageSeconds = -LONGEST_DELAY_SECONDS * Math.random();
    particles.emit(INFALL);
  }
}

export const BURSTS: Record<Exclude<PartChoice<"burst">, "plain">, Burst> = {
  confetti(particles, nth, share) {
    scatter(particles, SCRAP, nth === 0 ? 20 : 2.6 * share);
    scatter(particles, STREAMER, nth === 0 ? 6 : 0.4 * share);
  },
  bubbles(particles, nth, share) {
    scatter(particles, FOAM, nth === 0 ? 12 : 1 + 2 * share);
  },
  frost(particles, nth, share) {
    particles.emit(nth === 0 ? GREAT_FLAKE : MIST);
    scatter(particles, SHARD, nth === 0 ? 14 : 1.4 * share);
    scatter(particles, SNOW, 0.5 * share);
  },
  fireworks(particles, nth) {
    if (nth % POINTS_PER_ROCKET !== 0) return;
    const { source } = particles;
    source.colour = anyHue();
    if (nth > 0) {
      source.x += source.radius * (4 * Math.random() - 2);
      source.y += source.radius * (4 * Math.random() - 2);
      source.ageSeconds = -LONGEST_DELAY_SECONDS * Math.random();
    }
    particles.emit(nth === 0 ? GREAT_ROCKET : ROCKET);
  },
  black_hole(particles, nth, share) {
    if (nth % POINTS_PER_EDDY === 0) particles.emit(nth === 0 ? VORTEX : EDDY);
    if (nth === 0) drawIn(particles, 20, 6);
    else drawIn(particles, 1.2 * share, 3);
  },
};
