// Headings from a pointer and from a drag.
import { expect, test } from "vitest";
import { DragAim, PointerAim } from "../../src/input/aim";

const HEAD = { x: 100, y: 100, radius: 10 };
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
