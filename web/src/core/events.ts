// What the core reports besides the scene.
import type { Skin } from "../skins/skin";

/** Enough to name a snake in a list. */
export interface Badge {
  name: string;
  /** An index into the palette. */
  colour: number;
  bot?: boolean;
  /** Whether the name is an account's, which nobody else can use. */
  account?: boolean;
}

export interface Profile extends Badge {
  skin: Skin;
}

/** The profile of each snake in view, by key. */
export type Roster = ReadonlyMap<number, Profile>;

export interface Death {
  cause: "border" | "snake" | "head_on" | "self" | "killed" | "erased";
  killer: Badge | null;
  /** 0 unless the killer is a person. */
  killerMember: number;
  mass: number;
  kills: number;
  seconds: number;
}

export interface Leader extends Badge {
  key: number;
  mass: number;
  kills: number;
  /** Kills for each death, in hundredths. */
  ratio: number;
}

export interface Standings {
  top: Leader[];
  snakes: number;
  people: number;
  /** Rows from the top; bit x is set where a body is. */
  minimap: number[];
}

export interface Seating {
  member: number;
  owner: boolean;
  /** Whether the server allows teleporting. */
  debug: boolean;
  /** How long the server keeps a seat whose link is lost. */
  graceSeconds: number;
  /** Below "high", some players' own pages decide their collisions. */
  security: "high" | "medium" | "low";
}

export interface Member extends Badge {
  id: number;
  owner: boolean;
  watching: boolean;
  /** Has left the running round, and keeps their score in it. */
  left: boolean;
  kills: number;
  /** The greatest in the round. It breaks a tie in kills. */
  size: number;
}

/** The people of a private room, best first, and its round. */
export interface Party {
  members: Member[];
  phase: "free_play" | "running" | "podium";
  /** Of the last round, until the next one starts. */
  podium: Member[];
}

/** A line for the feed. */
export type News =
  | { type: "kill"; victim: Badge; killer: Badge; own: boolean }
  | { type: "passage"; joined: boolean; first: Badge; others: number };

export type CoreEvent =
  | ({ type: "appear"; key: number } & Profile)
  | { type: "go"; key: number; died: boolean }
  | { type: "cut" }
  | { type: "own"; key: number }
  | { type: "watch"; key: number }
  | { type: "replay"; playing: boolean }
  | ({ type: "death" } & Death)
  | ({ type: "standings" } & Standings)
  | { type: "rank"; rank: number; kills: number; ratio: number }
  | { type: "no_seat" }
  | { type: "dismissal"; reason: string; until: number }
  | ({ type: "seating" } & Seating)
  | ({ type: "party" } & Party)
  | News;
