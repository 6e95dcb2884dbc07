// What the core reports besides the scene.

export interface Profile {
  name: string;
  hue: number;
  bot: boolean;
}

/** The profile of each snake in view, by key. */
export type Roster = ReadonlyMap<number, Profile>;

export interface Death {
  cause: "border" | "snake" | "head_on" | "self";
  killer: Profile | null;
  mass: number;
  kills: number;
  seconds: number;
}

export interface Standings {
  top: (Profile & { key: number; mass: number; kills: number })[];
  snakes: number;
  people: number;
  /** Rows from the top; bit x is set where a body is. */
  minimap: number[];
}

export type CoreEvent =
  | ({ type: "appear"; key: number } & Profile)
  | { type: "go"; key: number; died: boolean }
  | { type: "own"; key: number }
  | ({ type: "death" } & Death)
  | ({ type: "standings" } & Standings)
  | { type: "rank"; rank: number };
