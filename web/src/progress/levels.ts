// Experience and levels, which follow from a player's figures.
import type { Progress } from "../session/progress-figures";
import { achievementsOf } from "./achievements";

/** For each unit of these totals. A life alone gives none, so dying at once gains nothing. */
const XP_FOR_TOTAL: Record<string, number> = {
  size: 1 / 20,
  seconds: 1 / 6,
  kills: 15,
  rounds: 20,
};
const XP_FOR_WIN = 80;
const XP_FOR_ACHIEVEMENT = 40;

export interface Level {
  level: number;
  xp: number;
  /** Within this level: what has been gained, and what it takes in all. */
  gained: number;
  needed: number;
}

function xpOf(progress: Progress): number {
  let xp = XP_FOR_ACHIEVEMENT * achievementsOf(progress).filter(({ earned }) => earned).length;
  for (const [name, total] of Object.entries(progress.totals)) {
    xp += total * (name.startsWith("wins_") ? XP_FOR_WIN : (XP_FOR_TOTAL[name] ?? 0));
  }
  return Math.floor(xp);
}

/** Leaving level 1 takes 100, leaving level 2 takes 200, and so on. */
export function levelOf(progress: Progress): Level {
  const xp = xpOf(progress);
  const level = Math.floor((1 + Math.sqrt(1 + xp / 12.5)) / 2);
  return { level, xp, gained: xp - 50 * level * (level - 1), needed: 100 * level };
}
