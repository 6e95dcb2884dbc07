// How the projector moves the snakes between two overviews.
import { expect, test } from "vitest";
import type { Outline } from "../../src/core/events";
import { SmoothOutlines } from "../../src/projector/smooth-outlines";

const snake = (...points: number[]): Outline[] => [
  { key: 1, name: "Ada", colour: 0, radius: 10, points },
];

test("a snake that has grown glides from where it was to where it is", () => {
  const outlines = new SmoothOutlines();
  outlines.at(snake(0, 0, -100, 0), 0);
  const next = snake(40, 0, -20, 0, -80, 0);
  expect(outlines.at(next, 200)[0].points).toEqual([0, 0, -50, 0, -100, 0]);
  const [head] = outlines.at(next, 300)[0].points;
  expect(head).toBeGreaterThan(0);
  expect(head).toBeLessThan(40);
  expect(outlines.at(next, 5000)).toEqual(next);
});

test("a snake that respawns under the same key does not glide across the field", () => {
  const outlines = new SmoothOutlines();
  outlines.at(snake(0, 0, -100, 0), 0);
  const far = snake(2000, 0, 1900, 0);
  expect(outlines.at(far, 200)).toEqual(far);
});
