// A room's own rules, as a few scales and presets.
import { PRESETS, ROOM_RULES } from "@wasm/constants";
import type { GamePlan, RuleKey } from "../api/rooms";

type Rules = GamePlan["rules"];
export type Preset = keyof typeof PRESETS;

/** The rules of a scale all take the same share of their usual values, so they cannot conflict. */
export const SCALES = {
  speed: ["speed_small", "speed_large", "speed_boost", "turn_small", "turn_large"],
  field: ["world_area_per_snake", "world_area_min"],
  food: ["food_density"],
} satisfies Record<string, RuleKey[]>;

const STEP_PERCENT = 10;

/** In per cent of the usual values. */
export function rangeOf(keys: RuleKey[]): { min: number; max: number; step: number } {
  const steps = (end: "min" | "max"): number[] =>
    keys.map((key) => (100 * ROOM_RULES[key][end]) / ROOM_RULES[key].usual / STEP_PERCENT);
  return {
    min: STEP_PERCENT * Math.ceil(Math.max(...steps("min"))),
    max: STEP_PERCENT * Math.floor(Math.min(...steps("max"))),
    step: STEP_PERCENT,
  };
}

export function ruleValue(rules: Rules, key: RuleKey): number {
  return Number(rules[key] ?? ROOM_RULES[key].usual);
}

export function percentOf(rules: Rules, [first]: RuleKey[]): number {
  return Math.round((100 * ruleValue(rules, first)) / ROOM_RULES[first].usual);
}

function filtered(rules: Rules, keep: (key: RuleKey) => boolean): Rules {
  return Object.fromEntries(Object.entries(rules).filter(([key]) => keep(key as RuleKey)));
}

/** A rule at its usual value is left out, so that the server's own setting holds. */
export function withValues(rules: Rules, values: Rules): Rules {
  const isUsual = (key: RuleKey): boolean => Number(values[key]) === ROOM_RULES[key].usual;
  return filtered({ ...rules, ...values }, (key) => !isUsual(key));
}

export function withPercent(rules: Rules, keys: RuleKey[], percent: number): Rules {
  const scaled = keys.map((key) => [key, (ROOM_RULES[key].usual * percent) / 100]);
  return withValues(rules, Object.fromEntries(scaled));
}

/** Whether any of them shapes the field, and so cannot change once the room is made. */
export function hasFixed(keys: string[]): boolean {
  return keys.some((key) => ROOM_RULES[key as RuleKey].fixed);
}

export function withoutFixed(rules: Rules): Rules {
  return filtered(rules, (key) => !ROOM_RULES[key].fixed);
}

export function rulesOf(preset: Preset): Rules {
  const rules: Rules = PRESETS[preset];
  // The constants hold it as a number, and the API takes only true or false.
  return rules.self_collision ? { ...rules, self_collision: true } : rules;
}

export function isPreset(rules: Rules, preset: Preset): boolean {
  const keys = Object.keys({ ...rules, ...PRESETS[preset] }) as RuleKey[];
  return keys.every((key) => ruleValue(rules, key) === ruleValue(PRESETS[preset], key));
}
