// The palette, and the levels of quality.
import { expect, test } from "vitest";
import { GLOWS, PAINTS } from "../../src/core/palette";
import { Governor, LEVELS, pixelRatio } from "../../src/render/quality";

/** Shows frames at these intervals, over and over. */
function run(governor: Governor, seconds: number, ...intervalsMs: number[]) {
  for (let i = 0, ms = 0; ms < seconds * 1000; i++) {
    governor.observe(intervalsMs[i % intervalsMs.length]);
    ms += intervalsMs[i % intervalsMs.length];
  }
  return governor.quality;
}

test("all 256 colours differ, and none glows too dimly for the floor", () => {
  expect(new Set(PAINTS).size).toBe(256);
  for (const rgb of GLOWS) {
    expect(Math.max(rgb >> 16, (rgb >> 8) & 255, rgb & 255)).toBeGreaterThan(180);
  }
});

test("the pixel ratio is the device's, up to the level's ratio and number of pixels", () => {
  expect(pixelRatio(LEVELS.high, 1280 * 720, 1.5)).toBe(1.5);
  expect(pixelRatio(LEVELS.high, 390 * 844, 3)).toBe(2);
  expect(pixelRatio(LEVELS.low, 390 * 844, 3)).toBe(1);
  expect(pixelRatio(LEVELS.high, 5120 * 3200, 1)).toBe(0.5);
});

test.each([30, 40, 50, 60, 144, 360])("a device that keeps up with %i Hz ends on high", (hertz) => {
  expect(run(new Governor(), 60, 1000 / hertz)).toBe("high");
});

test("a device that misses every other frame drops a level at a time", () => {
  const governor = new Governor();
  expect(run(governor, 5, 16.7, 33.3)).toBe("medium");
  expect(run(governor, 5, 16.7, 33.3)).toBe("low");
});

test("a device that is held at 30 frames a second by its picture gets a lighter one", () => {
  const governor = new Governor();
  expect(run(governor, 5, 33.3)).toBe("medium");
  expect(run(governor, 60, 16.7)).toBe("medium");
});

test("a level that cured the slowness is kept", () => {
  const governor = new Governor();
  run(governor, 5, 60);
  expect(run(governor, 600, 16.7)).toBe("medium");
});

test("hidden tabs and short stalls lower nothing", () => {
  const governor = new Governor();
  for (let i = 0; i < 20; i++) {
    run(governor, 1, 60_000);
    run(governor, 4, 16.7);
    run(governor, 1, 100);
    run(governor, 4, 16.7);
  }
  expect(governor.quality).toBe("high");
});
