// What games have come to, from the moment they end until it is added to their player's progress.
import { randomId } from "../browser/random-id";
import { Stored } from "../browser/storage";
import type { ModeKey } from "../core/events";

export interface RecentGame {
  /** In Unix seconds. */
  at: number;
  mode: ModeKey;
  size: number;
  kills: number;
  seconds: number;
}

/** A player's progress, or an addition to it. Totals add up, and of two bests the greater counts. */
export interface Figures {
  totals: Record<string, number>;
  bests: Record<string, number>;
  recent?: RecentGame[];
}

/** Progress belongs to an account's id, or to this. */
export const GUEST = "guest";

export interface Addition {
  owner: string;
  figures: Figures;
}

/** By id. All tabs share it. */
export const outbox = new Stored("localStorage", "progress-outbox");
export const guestProgress = new Stored("localStorage", "progress");

/** Returns its id. */
export function addToOutbox(owner: string, figures: Figures): string {
  const id = randomId();
  outbox.merge({ [id]: { owner, figures } satisfies Addition });
  return id;
}
