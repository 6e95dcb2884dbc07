// What a player can choose of a grid game, and their best scores. The browser keeps both.
import { GRID_MAX_SIZE } from "@wasm/constants";
import { Stored } from "../browser/storage";

export const GRID_MODES = ["classic", "battle", "solver"] as const;
export type GridMode = (typeof GRID_MODES)[number];

export const RIVALS = ["easy", "medium", "hard"] as const;

export interface Setup {
  /** Cells along a side. */
  size: number;
  stepMs: number;
  rival: (typeof RIVALS)[number];
}

export const SIZES = { min: 10, max: GRID_MAX_SIZE, step: 2 };
export const STEPS_MS = { min: 40, max: 300, step: 10 };

const storedSetup = new Stored("localStorage", "grid");

function within(value: unknown, { min, max, step }: typeof STEPS_MS): value is number {
  return typeof value === "number" && value >= min && value <= max && value % step === 0;
}

/** A bad choice does not cost the player the others. */
export function parseSetup({ size, stepMs, rival }: Record<string, unknown>): Setup {
  return {
    size: within(size, SIZES) ? size : 40,
    stepMs: within(stepMs, STEPS_MS) ? stepMs : 100,
    rival: RIVALS.find((name) => name === rival) ?? "medium",
  };
}

export function loadSetup(): Setup {
  return parseSetup(storedSetup.getObject());
}

export function saveSetup(choices: Partial<Setup>): void {
  storedSetup.merge(choices);
}

/** Scores compare only between games of the same kind, size and speed. */
export class BestScore {
  private readonly stored: Stored;
  private own = 0;

  constructor(mode: GridMode, { size, stepMs, rival }: Setup) {
    const kind = mode === "battle" ? `battle-${rival}` : mode;
    this.stored = new Stored("localStorage", `best:${kind}:${size}:${stepMs}`);
    this.offer(0);
  }

  get value(): number {
    return this.own;
  }

  /** Another tab may have done better meanwhile. */
  offer(score: number): void {
    const kept = Math.trunc(Number(this.stored.get())) || 0;
    this.own = Math.max(this.own, kept, score);
    if (this.own > kept) this.stored.set(String(this.own));
  }
}
