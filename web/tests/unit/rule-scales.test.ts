// The scales and presets of a room's own rules.
import { PRESETS, ROOM_RULES } from "@wasm/constants";
import { expect, test } from "vitest";
import type { RuleKey } from "../../src/api/rooms";
import { type Preset, RuleScales, rulesOf, SCALES } from "../../src/room/rule-scales";

const USUAL = {
  speed_small: 180,
  speed_large: 220,
  speed_boost: 450,
  turn_small: 4.5,
  turn_large: 1.1,
  self_collision: false,
  boost_cost: 6,
  food_density: 60,
  food_mass_max: 3,
  start_mass: 10,
  world_area_per_snake: 1,
  world_area_min: 8,
};
const scales = new RuleScales(USUAL);
const presets = Object.keys(PRESETS) as Preset[];

test("every step of every scale, on any preset, is in range and leaves boosting faster", () => {
  for (const preset of presets) {
    for (const keys of Object.values(SCALES)) {
      const { min, max, step } = scales.range(keys) ?? expect.unreachable();
      for (let percent = min; percent <= max; percent += step) {
        const rules = scales.withPercent(rulesOf(preset), keys, percent);
        for (const key of Object.keys(rules) as RuleKey[]) {
          expect(scales.value(rules, key)).toBeGreaterThanOrEqual(ROOM_RULES[key].min);
          expect(scales.value(rules, key)).toBeLessThanOrEqual(ROOM_RULES[key].max);
        }
        expect(scales.value(rules, "speed_boost")).toBeGreaterThan(
          scales.value(rules, "speed_large"),
        );
      }
    }
  }
});

test("a scale that is put back to its usual value leaves the server's own rules", () => {
  expect(scales.withPercent(rulesOf("fast"), SCALES.speed, 100)).toEqual({});
});

test("a preset's rules are known as that preset, and as no other", () => {
  for (const preset of presets) {
    expect(presets.filter((other) => scales.isPreset(rulesOf(preset), other))).toEqual([preset]);
  }
});

test("a scale is left out where the server's own rules are beyond a room's", () => {
  expect(new RuleScales({ ...USUAL, speed_small: 20 }).range(SCALES.speed)).toBeNull();
  expect(new RuleScales({ ...USUAL, food_density: 0 }).range(SCALES.food)).toBeNull();
});
