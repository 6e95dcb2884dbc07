// What the core reports besides the scene.
import type {
  DEATH_CAUSES,
  MODES,
  POWERS,
  ROLES,
  ROUND_PHASES,
  SECURITY_LEVELS,
  WAITS,
} from "@wasm/constants";
import type { Skin } from "./skin";

export type ModeKey = (typeof MODES)[number]["key"];
export type Power = (typeof POWERS)[number];
/** In a private room. Each role may do all that those before it in ROLES may. */
export type Role = (typeof ROLES)[number];

/** Enough to name a snake in a list. */
export interface Badge {
  name: string;
  /** An index into the palette. */
  colour: number;
  bot?: boolean;
  /** Whether the name is an account's, which nobody else can use. */
  account?: boolean;
  /** From 1, or 0 without one. The colour is then the team's. */
  team?: number;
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
  role: Role;
  team: number;
  /** Why the player has no snake. While they wait for approval, the server sends nothing else. */
  wait: (typeof WAITS)[number];
  /** Whether the server allows teleporting. */
  debug: boolean;
  /** False for the freeze that holds a snake through a restart of the server. */
  frozenByAdmin: boolean;
  /** Below "high", some players' own pages decide their collisions. */
  security: (typeof SECURITY_LEVELS)[number];
}

export interface Member extends Badge {
  id: number;
  role: Role;
  watching: boolean;
  ready: boolean;
}

/** The people of a private room, in order of arrival. */
export interface Party {
  members: Member[];
}

/** A private room's own settings. */
export interface RoomInfo {
  name: string;
  /** What a newcomer needs now. */
  code: string;
  resultsKey: string;
  event: boolean;
  locked: boolean;
  approval: boolean;
  hideCode: boolean;
  allowBots: boolean;
  /** How many wait for approval. */
  pending: number;
}

/** Its clocks and zones are in the scene. */
export interface Round {
  mode: ModeKey;
  teams: number;
  phase: (typeof ROUND_PHASES)[number];
  /** Whether another round starts by itself after this one's podium. */
  nextIsDue: boolean;
  seriesRound: number;
  seriesRounds: number;
  paused: boolean;
  /** The pause is counting down to its end. */
  resuming: boolean;
  /** What comes next, as a key under modes.notices. Empty for nothing. */
  notice: string;
}

export interface Figures {
  /** 0 for someone who is not ranked. After the round, equal scores share a place. */
  place: number;
  points: number;
  kills: number;
  /** The greatest in the round. */
  size: number;
}

export interface ScoreRow extends Badge, Figures {
  id: number;
  /** Has left the running round, and keeps their score in it. */
  left: boolean;
  /** May not play again in the running round. */
  out: boolean;
}

/** Of the running round, or else of the last one. */
export interface Scores {
  mode: ModeKey;
  /** From team 1. Empty without teams. */
  teamPoints: number[];
  /** 0 until the end, and after a draw. */
  winningTeam: number;
  ranked: number;
  /** The players who are still in, in a mode that counts them; otherwise 0. */
  remaining: number;
  top: ScoreRow[];
}

/** A cell of the minimap that has a head of this team in it. */
export interface TeamMark {
  x: number;
  y: number;
  team: number;
}

/** A snake as a projector sees it on the whole field, in world units. A built-in bot has no name. */
export interface Outline extends Badge {
  key: number;
  radius: number;
  /** x and y by turns, evenly along the body from the head. */
  points: number[];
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
  | ({ type: "room" } & RoomInfo)
  | ({ type: "round" } & Round)
  | ({ type: "scores" } & Scores)
  | { type: "series"; top: ScoreRow[] }
  | { type: "own_score"; round: Figures; series: Figures; won: boolean }
  | { type: "team_map"; marks: TeamMark[] }
  | { type: "overview"; snakes: Outline[] }
  | { type: "power"; power: Power }
  /** A daily challenge has ended. */
  | { type: "run"; commands: number[] }
  | FeedItem;
