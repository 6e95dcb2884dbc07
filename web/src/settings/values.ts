// What a player can set, and which stored values count.
import { isLanguage, type Language } from "../i18n/languages";

export const QUALITIES = ["auto", "high", "medium", "low"] as const;

export interface Settings {
  language: Language | "auto";
  quality: (typeof QUALITIES)[number];
  reducedMotion: boolean;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  showStats: boolean;
  showDebug: boolean;
}

export function defaultSettings(systemReducesMotion: boolean): Settings {
  return {
    language: "auto",
    quality: "auto",
    reducedMotion: systemReducesMotion,
    volume: 0.5,
    muted: false,
    showStats: false,
    showDebug: false,
  };
}

const isFlag = (value: unknown): boolean => typeof value === "boolean";

const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  language: isLanguage,
  quality: (value) => QUALITIES.some((quality) => quality === value),
  reducedMotion: isFlag,
  volume: (value) => typeof value === "number" && value >= 0 && value <= 1,
  muted: isFlag,
  showStats: isFlag,
  showDebug: isFlag,
};

/** The valid choices in stored JSON. A bad one does not cost the player the others. */
export function parseChoices(json: string | null): Partial<Settings> {
  try {
    const stored = JSON.parse(json ?? "{}");
    const valid = Object.entries(CHECKS).filter(([key, check]) => check(stored[key]));
    return Object.fromEntries(valid.map(([key]) => [key, stored[key]]));
  } catch {
    return {};
  }
}
