// The scales and presets of a room's own rules.
import { PRESETS, ROOM_RULES } from "@wasm/constants";
import { expect, test } from "vitest";
import type { RuleKey } from "../../src/api/rooms";
import {
  isPreset,
  type Preset,
  rangeOf,
  rulesOf,
  ruleValue,
  SCALES,
  withPercent,
} from "../../src/room/rule-scales";

const presets = Object.keys(PRESETS) as Preset[];

test("every step of every scale, on any preset, is in range and leaves boosting faster", () => {
  for (const preset of presets) {
    for (const keys of Object.values(SCALES)) {
      const { min, max, step } = rangeOf(keys);
      for (let percent = min; percent <= max; percent += step) {
        const rules = withPercent(rulesOf(preset), keys, percent);
        for (const key of Object.keys(rules) as RuleKey[]) {
          expect(ruleValue(rules, key)).toBeGreaterThanOrEqual(ROOM_RULES[key].min);
          expect(ruleValue(rules, key)).toBeLessThanOrEqual(ROOM_RULES[key].max);
        }
        expect(ruleValue(rules, "speed_boost")).toBeGreaterThan(ruleValue(rules, "speed_large"));
      }
    }
  }
});

test("a scale that is put back to its usual value leaves the server's own rules", () => {
  expect(withPercent(rulesOf("fast"), SCALES.speed, 100)).toEqual({});
});

test("a preset's rules are known as that preset, and as no other", () => {
  for (const preset of presets) {
    expect(presets.filter((other) => isPreset(rulesOf(preset), other))).toEqual([preset]);
  }
});
