// The server's HTTP API: the daily challenge.
import type { PRESETS } from "@wasm/constants";
import type { ModeKey } from "../core/events";
import type { Skin } from "../core/skin";
import { callApi, type Refusal } from "./request";

export interface DailyRun {
  name: string;
  account: boolean;
  score: number;
  best_size: number;
  kills: number;
  points: number;
  /** Its key. Null until the viewer has had a try, and if the server has kept none. */
  replay: string | null;
}

export interface RankedRun extends DailyRun {
  place: number;
}

export interface DailyBoard {
  /** As YYYY-MM-DD, by the server's clock. */
  day: string;
  mode: ModeKey;
  preset: keyof typeof PRESETS;
  power_ups: boolean;
  score_per_kill: number;
  score_per_point: number;
  players: number;
  rows: RankedRun[];
  /** The viewer's best. */
  own: RankedRun | null;
  streak: number;
  /** Null when no other machine can reach the server. */
  link: string | null;
}

export interface CheckedRun extends DailyBoard {
  run: DailyRun;
  is_best: boolean;
}

export interface Ticket {
  ticket: string;
  /** The name that the server allows. */
  name: string;
  seed: number;
  twist: number;
  playback: number;
}

export interface Submission {
  ticket: string;
  name: string;
  skin: Skin;
  commands: number[];
}

export function fetchDaily(): Promise<(DailyBoard & { seconds_left: number }) | Refusal> {
  return callApi("GET", "daily");
}

export function requestTicket(name: string): Promise<Ticket | Refusal> {
  return callApi("POST", "daily/start", { name });
}

export function submitRun(submission: Submission): Promise<CheckedRun | Refusal> {
  return callApi("POST", "daily/runs", submission);
}
