// What the core reports besides the scene.
import type { DEATH_CAUSES, ROUND_PHASES, SECURITY_LEVELS } from "@wasm/constants";
import type { Skin } from "./skin";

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
  /** A player is not told of a death by leaving, or by the start of a round. */
  cause: Exclude<(typeof DEATH_CAUSES)[number], "left" | "cleared">;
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
  /** False for the freeze that holds a snake through a restart of the server. */
  frozenByAdmin: boolean;
  /** Below "high", some players' own pages decide their collisions. */
  security: (typeof SECURITY_LEVELS)[number];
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
  phase: (typeof ROUND_PHASES)[number];
  /** Of the last round, until the next one starts. */
  podium: Member[];
}

/** A line for the feed. */
export type FeedItem =
  | { type: "kill"; victim: Badge; killer: Badge; own: boolean }
  | { type: "join_leave"; joined: boolean; first: Badge; others: number };

export type CoreEvent =
  | ({ type: "appear"; key: number } & Profile)
  | { type: "disappear"; key: number; died: boolean }
  | { type: "cut" }
  | { type: "own"; key: number }
  | { type: "watch"; key: number }
  | { type: "kill_cam"; playing: boolean }
  | ({ type: "death" } & Death)
  | ({ type: "standings" } & Standings)
  | { type: "rank"; rank: number; kills: number; ratio: number }
  | { type: "no_seat" }
  | { type: "dismissal"; reason: string; until: number }
  | ({ type: "seating" } & Seating)
  | ({ type: "party" } & Party)
  | FeedItem;
