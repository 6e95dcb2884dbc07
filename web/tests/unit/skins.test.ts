// Which skins are accepted.
import { expect, test } from "vitest";
import { parseSkin, randomSkin } from "../../src/core/skin";
import { PRESETS } from "../../src/skins/presets";

const GOOD = { head: 255, body: [0, 1, 2, 3, 4, 5, 6, 7], trail: "void" };

test("presets, random skins and the largest skin are valid", () => {
  for (const skin of [
    GOOD,
    ...Object.values(PRESETS),
    ...Array.from({ length: 500 }, randomSkin),
  ]) {
    expect(parseSkin(skin)).toEqual(skin);
  }
});

test.each([
  null,
  "fire",
  { ...GOOD, head: 256 },
  { ...GOOD, head: "1" },
  { ...GOOD, body: [] },
  { ...GOOD, body: [1.5] },
  { ...GOOD, body: [-1] },
  { ...GOOD, body: [...GOOD.body, 8] },
  { ...GOOD, trail: "constructor" },
])("%j is no skin", (value) => {
  expect(parseSkin(value)).toBeNull();
});
