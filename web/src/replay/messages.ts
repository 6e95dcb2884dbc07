// What the page and the worker that plays a replay say to each other.
import type { Badge, CoreEvent, Outline, Round, Scores } from "../core/events";
import type { Scene } from "../core/scene";

export const FAULTS = ["not_a_replay", "too_large", "cut", "damaged", "newer_format"] as const;
export type Fault = (typeof FAULTS)[number];

/** A player's id, or below 0 a snake that is no player's. 0 leaves the choice to the director. */
export type Subject = number;

export interface KillMark {
  seconds: number;
  killer: Subject;
  victim: Subject;
  killerName: string;
  victimName: string;
}

export interface Description {
  title: string;
  /** In Unix seconds, or 0. */
  recordedAt: number;
  subject: Subject;
  seconds: number;
  kills: KillMark[];
}

export interface Shot {
  seconds: number;
  subject: Subject;
  /** With a view of 0, the camera follows the subject. */
  x: number;
  y: number;
  view: number;
  withOverview: boolean;
}

export interface SubjectRow extends Badge {
  subject: Subject;
  /** Of its snake, or -1 without one. */
  key: number;
}

/** The parts that have changed since the last frame. */
export interface Boards {
  subjects?: SubjectRow[];
  leaders?: (Badge & { key: number; mass: number })[];
  round?: Pick<Round, "mode" | "phase">;
  scores?: Pick<Scores, "teamPoints" | "top">;
  overview?: Outline[];
}

export interface Frame {
  scene: Scene;
  /** Of the snakes in view. */
  events: CoreEvent[];
  boards: Boards;
}

export type Question = { open: Blob; module: WebAssembly.Module } | { draw: Shot };
export type Answer = { description: Description } | { frame: Frame } | { fault: Fault };
