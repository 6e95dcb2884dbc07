// What the server tells anyone of accounts' records.
import { callApi, type Refusal, withQuery } from "./request";

export interface GameRecord {
  games: number;
  kills: number;
  deaths: number;
  kd: number;
  best_size: number;
  total_size: number;
  seconds: number;
}

export interface Player {
  name: string;
  colour: number;
  status: "playing" | "online" | "offline";
  record: GameRecord;
  /** Null for one who is not on the board, and absent in the list of players. */
  rank?: number | null;
}

export interface PastGame {
  /** Null for a player who hides their status. */
  ended_at: number | null;
  mode: string;
  size: number;
  kills: number;
  seconds: number;
}

export interface PlayerProfile extends Player {
  created_at: number;
  /** The newest first. */
  games: PastGame[];
}

export interface Board {
  top: Player[];
  own: Player | null;
  min_games: number;
}

export const PERIODS = ["today", "week", "all"] as const;
export const MEASURES = ["size", "kd"] as const;
export type Period = (typeof PERIODS)[number];
export type Measure = (typeof MEASURES)[number];

export function fetchBoard(period: Period, by: Measure, mode: string): Promise<Board | Refusal> {
  return callApi("GET", withQuery("leaderboard", { period, by, mode }));
}

export function fetchPlayers(): Promise<{ players: Player[] } | Refusal> {
  return callApi("GET", "players");
}

export function profileUrl(name: string): string {
  return new URL(withQuery("./", { profile: name }), location.href).href;
}

/** The record and the rank are of `mode`, and the games are of every mode. */
export function fetchProfile(name: string, mode: string): Promise<PlayerProfile | Refusal> {
  return callApi("GET", withQuery("profile", { name, mode }));
}

/** The first is for players who choose none. */
export function fetchOfferedModes(): Promise<{ modes: string[] } | Refusal> {
  return callApi("GET", "hello");
}
