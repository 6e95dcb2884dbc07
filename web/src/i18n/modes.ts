// The words for modes and teams. A mode that has no texts yet shows the English from its C++ file.
import { MODES, TEAMS } from "@wasm/constants";
import { t } from "i18next";

type Mode = (typeof MODES)[number];

const TEXT_KEYS = {
  title: "title",
  about: "about",
  howToWin: "how_to_win",
  points: "points",
} as const;

export function findMode(key: string): Mode {
  return MODES.find((mode) => mode.key === key) ?? MODES[0];
}

/** `points` is empty for a mode that shows no column of points. */
export function modeText(key: string, text: keyof typeof TEXT_KEYS): string {
  const english: string = findMode(key)[text];
  return english && t(`modes.${key}.${TEXT_KEYS[text]}` as "modes.free.title", english);
}

/** What a round announces. A notice that has no text yet shows the words of its key. */
export function noticeText(key: string): string {
  return t(`modes.notices.${key}` as "modes.notices.hill_moves", key.replace(/_/g, " "));
}

/** Teams count from 1. */
export function teamName(team: number): string {
  return t(`teams.${TEAMS[team - 1].key}`);
}
