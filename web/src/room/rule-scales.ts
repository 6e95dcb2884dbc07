// A room's own rules, as a few scales and presets.
import { PRESETS, ROOM_RULES } from "@wasm/constants";
import type { RuleKey, Rules, UsualRules } from "../api/rooms";

export type Preset = keyof typeof PRESETS;

/** The rules of a scale all take the same share of their usual values, so they cannot conflict. */
export const SCALES = {
  speed: ["speed_small", "speed_large", "speed_boost", "turn_small", "turn_large"],
  field: ["world_area_per_snake", "world_area_min"],
  food: ["food_density"],
} satisfies Record<string, RuleKey[]>;

const STEP_PERCENT = 10;

function filtered(rules: Rules, keep: (key: RuleKey) => boolean): Rules {
  return Object.fromEntries(Object.entries(rules).filter(([key]) => keep(key as RuleKey)));
}

/** Reads and changes a room's rules, against those of its server. */
export class RuleScales {
  constructor(private readonly usual: UsualRules) {}

  /** In per cent of the usual values. Null if the server's own are outside what a room may have. */
  range(keys: RuleKey[]): { min: number; max: number; step: number } | null {
    const steps = (end: "min" | "max"): number[] =>
      keys.map((key) => (100 * ROOM_RULES[key][end]) / this.value({}, key) / STEP_PERCENT);
    const min = STEP_PERCENT * Math.ceil(Math.max(...steps("min")));
    const max = STEP_PERCENT * Math.floor(Math.min(...steps("max")));
    return min <= 100 && max >= 100 ? { min, max, step: STEP_PERCENT } : null;
  }

  value(rules: Rules, key: RuleKey): number {
    return Number(rules[key] ?? this.usual[key]);
  }

  percent(rules: Rules, [first]: RuleKey[]): number {
    return Math.round((100 * this.value(rules, first)) / this.value({}, first));
  }

  /** A rule at its usual value is left out, so that the server's own setting holds. */
  withValues(rules: Rules, values: Rules): Rules {
    return filtered({ ...rules, ...values }, (key) => Number(values[key]) !== this.value({}, key));
  }

  withPercent(rules: Rules, keys: RuleKey[], percent: number): Rules {
    if (percent === 100) return filtered(rules, (key) => !keys.includes(key));
    const scaled = keys.map((key) => [key, (this.value({}, key) * percent) / 100]);
    return this.withValues(rules, Object.fromEntries(scaled));
  }

  isPreset(rules: Rules, preset: Preset): boolean {
    const keys = Object.keys({ ...rules, ...PRESETS[preset] }) as RuleKey[];
    return keys.every((key) => this.value(rules, key) === this.value(PRESETS[preset], key));
  }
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
