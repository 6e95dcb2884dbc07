// The bursts keep to the particle budget, and to the life that the ring of particles allows.
import { expect, test } from "vitest";
import { BURSTS } from "../../src/render/bursts";
import { type Kind, LONGEST_LIFE_SECONDS } from "../../src/render/particle-kinds";

const POINTS = 400;

test.each(Object.entries(BURSTS))(
  "%s is short, and about as small as the plain one",
  (_, burst) => {
    const source = { x: 0, y: 0, radius: 15, radians: 0, ageSeconds: 0, colour: 0 };
    const endSeconds: number[] = [];
    const emit = (kind: Kind) => endSeconds.push(kind.seconds - source.ageSeconds);
    for (let nth = 0; nth < POINTS; nth++) {
      source.ageSeconds = 0;
      burst({ source, emit }, nth, 1);
    }
    expect(Math.max(...endSeconds)).toBeLessThanOrEqual(LONGEST_LIFE_SECONDS);
    // The plain burst has three a point.
    expect(endSeconds.length).toBeLessThan(3.5 * POINTS);
  },
);
