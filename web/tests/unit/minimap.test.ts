// The minimap's bits as a drawing.
import { expect, test } from "vitest";
import { occupiedPath } from "../../src/hud/minimap";

test("bit x of row y is a dot in that cell, the top bit included", () => {
  expect(occupiedPath([0, 0x8000_0001, 4])).toBe("M0.5 1.5h0M31.5 1.5h0M2.5 2.5h0");
});
