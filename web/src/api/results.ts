// The stored results of a private room's rounds.
import { callApi, type Refusal, withQuery } from "./request";

export interface ResultRow {
  /** Equal scores share a place. */
  place: number;
  /** Empty for a deleted account, and for a guest who gave none. */
  name: string;
  account: boolean;
  bot: boolean;
  /** From 1, or 0 without one. */
  team: number;
  points: number;
  kills: number;
  deaths: number;
  best_size: number;
  series_points: number;
}

export interface RoundResult {
  round: number;
  mode: string;
  ended_at: number;
  /** From team 1. Empty without teams. */
  team_points: number[];
  /** 0 after a draw. */
  winning_team: number;
  /** Their keys. A round has several if the server restarted while it ran. */
  replays: string[];
  rows: ResultRow[];
}

export interface SeriesResult {
  series: number;
  planned_rounds: number;
  standings: ResultRow[];
  /** The oldest first. */
  rounds: RoundResult[];
}

export interface Results {
  name: string;
  kept_days: number;
  /** The oldest first. */
  series: SeriesResult[];
}

/** Anything but a key's own characters might be read as another path. */
export async function fetchResults(key: string): Promise<Results | Refusal> {
  return /^[\w-]{1,64}$/.test(key) ? callApi("GET", `results/${key}`) : "no_results";
}

export function jsonUrl(key: string): string {
  return `api/results/${key}`;
}

/** Where numbers have a decimal comma, spreadsheets expect semicolons between cells. */
export function csvUrl(key: string, table: "rounds" | "standings", locale?: string): string {
  const hasDecimalComma = new Intl.NumberFormat(locale).format(0.5).includes(",");
  const separator = hasDecimalComma ? "semicolon" : "comma";
  return withQuery(`${jsonUrl(key)}/csv`, { table, separator });
}
