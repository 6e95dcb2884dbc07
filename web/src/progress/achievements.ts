// The achievements. Each is a goal for one measure of a player's progress.
import { MODES, POWERS } from "@wasm/constants";
import type { Progress } from "../session/progress-figures";

type Measure = (progress: Progress) => number;

const total =
  (name: string): Measure =>
  (progress) =>
    progress.totals[name] ?? 0;
const best =
  (name: string): Measure =>
  (progress) =>
    progress.bests[name] ?? 0;
const kinds =
  (prefix: string, keys: readonly string[]): Measure =>
  (progress) =>
    keys.filter((key) => progress.totals[`${prefix}_${key}`] > 0).length;

/** Each has a text under progress.measures, which says what to do. */
export const MEASURES = {
  size: best("size"),
  kills: total("kills"),
  kills_in_life: best("kills"),
  combo: best("combo"),
  boost_seconds: total("boost_seconds"),
  boost_kills: total("boost_kills"),
  revenges: total("revenges"),
  seconds: best("seconds"),
  crown_seconds: best("crown_seconds"),
  lives: total("lives"),
  modes: kinds(
    "lives",
    MODES.map(({ key }) => key),
  ),
  wins_free: total("wins_free"),
  wins_teams: total("wins_teams"),
  wins_royale: total("wins_royale"),
  outlived: best("points_royale"),
  wins_hill: total("wins_hill"),
  hill_points: best("points_hill"),
  powers: kinds("power", POWERS),
  friend_rounds: total("friend_rounds"),
  streak: best("streak"),
  clips: total("clips"),
  any_power: kinds("power", POWERS),
} satisfies Record<string, Measure>;

/** Roughly in the order in which a newcomer earns them. */
const GOALS = {
  first_bite: ["size", 50],
  first_kill: ["kills", 1],
  speedster: ["boost_seconds", 30],
  growing: ["size", 250],
  survivor: ["seconds", 120],
  overtaker: ["boost_kills", 1],
  spree: ["kills_in_life", 3],
  challenger: ["streak", 1],
  powered: ["any_power", 1],
  highlight: ["clips", 1],
  ring_holder: ["hill_points", 30],
  outlaster: ["outlived", 10],
  team_player: ["wins_teams", 1],
  all_rounder: ["modes", MODES.length],
  good_company: ["friend_rounds", 1],
  heavyweight: ["size", 1000],
  hunter: ["kills", 25],
  crowned: ["crown_seconds", 10],
  double_kill: ["combo", 2],
  revenge: ["revenges", 1],
  collector: ["powers", POWERS.length],
  regular: ["streak", 3],
  champion: ["wins_free", 1],
  hill_ruler: ["wins_hill", 1],
  last_snake: ["wins_royale", 1],
  long_reign: ["crown_seconds", 60],
  elder: ["seconds", 600],
  rampage: ["kills_in_life", 10],
  giant: ["size", 3000],
  devoted: ["streak", 7],
  veteran: ["lives", 100],
  apex: ["kills", 250],
} as const satisfies Record<string, readonly [keyof typeof MEASURES, number]>;

export type AchievementKey = keyof typeof GOALS;

export interface Achievement {
  key: AchievementKey;
  measure: keyof typeof MEASURES;
  goal: number;
  /** At most the goal. */
  reached: number;
  earned: boolean;
}

export function achievementsOf(progress: Progress): Achievement[] {
  return Object.entries(GOALS).map(([key, [measure, goal]]) => {
    const reached = Math.min(MEASURES[measure](progress), goal);
    return { key: key as AchievementKey, measure, goal, reached, earned: reached === goal };
  });
}

/** Of the next few that are not earned, the one that is furthest on. */
export function nearestGoal(progress: Progress): Achievement | undefined {
  const LOOK_AHEAD = 5;
  const open = achievementsOf(progress).filter(({ earned }) => !earned);
  const share = ({ reached, goal }: Achievement): number => reached / goal;
  return open.slice(0, LOOK_AHEAD).sort((one, other) => share(other) - share(one))[0];
}
