// Which skins are accepted, and which of their parts are locked.
import { expect, test } from "vitest";
import { parseSkin, randomSkin } from "../../src/core/skin";
import { lockedParts, lockOf } from "../../src/skins/locks";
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

test("a skin keeps the parts that it wears, and loses those that are unknown", () => {
  const dressed = { ...GOOD, markings: "tiger", eyes: "shades", hat: "halo", burst: "black_hole" };
  expect(parseSkin(dressed)).toEqual(dressed);
  expect(parseSkin({ ...GOOD, hat: "crown", eyes: 3 })).toEqual(GOOD);
});

const onlyCapIsFree = (_: string, choice: string) => (choice === "cap" ? null : "Level 5");

test("a choice with a requirement is locked, unless the skin already wears it", () => {
  expect(lockOf({ hat: "halo" }, "hat", "wizard", onlyCapIsFree)).toBe("Level 5");
  expect(lockOf({ hat: "halo" }, "hat", "cap", onlyCapIsFree)).toBeNull();
  expect(lockOf({ hat: "halo" }, "hat", "halo", onlyCapIsFree)).toBeNull();
  expect(lockOf({}, "hat", "none", onlyCapIsFree)).toBeNull();
});

test("only locked picks are tried on over the skin", () => {
  expect(lockedParts({}, { hat: "cap", eyes: "cat" }, onlyCapIsFree)).toEqual({ eyes: "cat" });
});
