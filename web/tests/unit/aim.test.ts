// Headings from a pointer, a drag, arrows and a stick.
import { expect, test } from "vitest";
import { ArrowAim, DragAim, PointerAim, StickAim } from "../../src/input/aim";

const HEAD = { x: 100, y: 100, radius: 10, radians: 0 };
const HELD = 1.25;

test("a pointer leads from the head, with y pointing down", () => {
  const aim = new PointerAim();
  aim.moveTo(100, 300);
  expect(aim.heading(HEAD, HELD)).toBeCloseTo(Math.PI / 2);
});

test.each([100, 109])("a pointer on the head, at x = %i, holds the heading", (x) => {
  const aim = new PointerAim();
  aim.moveTo(x, 100);
  expect(aim.heading(HEAD, HELD)).toBe(HELD);
});

test("a finger that only trembles holds the heading", () => {
  const aim = new DragAim(300, 300);
  aim.moveTo(302, 297);
  expect(aim.heading(HEAD, HELD)).toBe(HELD);
});

test("after a long drag, a short move back turns round", () => {
  const aim = new DragAim(0, 300);
  aim.moveTo(300, 300);
  expect(aim.heading(HEAD, HELD)).toBeCloseTo(0);
  aim.moveTo(240, 300);
  expect(aim.heading(HEAD, HELD)).toBeCloseTo(Math.PI);
});

test("two arrows head for the diagonal between them", () => {
  const aim = new ArrowAim();
  aim.hold(-1, -1);
  expect(aim.heading(HEAD, HELD)).toBeCloseTo(-0.75 * Math.PI);
});

test("an arrow let go in mid-turn ends the turn just ahead of the head, and there it stays", () => {
  const aim = new ArrowAim();
  aim.hold(0, 1);
  aim.hold(0, 0);
  const ended = aim.heading({ ...HEAD, radians: 0.5 }, Math.PI / 2);
  expect(ended).toBeGreaterThan(0.5);
  expect(ended).toBeLessThan(0.7);
  expect(aim.heading({ ...HEAD, radians: ended }, ended)).toBe(ended);
});

test.each([Math.PI - 0.05, -Math.PI + 0.05, 3 * Math.PI])(
  "an arrow let go at the end of its turn, at %f radians, does not overshoot",
  (radians) => {
    const aim = new ArrowAim();
    aim.hold(-1, 0);
    aim.hold(0, 0);
    expect(Math.sin(aim.heading({ ...HEAD, radians }, HELD))).toBeCloseTo(0, 6);
  },
);

test("a stick steers at any angle, but not inside its dead zone", () => {
  const aim = new StickAim();
  aim.lean(0.5 * Math.cos(2), 0.5 * Math.sin(2));
  expect(aim.heading(HEAD, HELD)).toBeCloseTo(2);
  aim.lean(-0.25, 0.25);
  expect(aim.heading(HEAD, HELD)).toBe(HELD);
});
