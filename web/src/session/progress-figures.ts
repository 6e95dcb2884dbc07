// Adds figures to a player's progress.
import { MODES } from "@wasm/constants";
import type { Figures, RecentGame } from "./progress-outbox";

export interface Progress extends Required<Figures> {
  /** The ids of the latest additions, so that one which is sent twice counts once. */
  added: string[];
}

const RECENT_GAMES = 20;
const REMEMBERED_ADDITIONS = 200;

function isFigure(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

function isGame(game: Partial<RecentGame> | null): game is RecentGame {
  return (
    MODES.some(({ key }) => key === game?.mode) &&
    [game?.at, game?.size, game?.kills, game?.seconds].every(isFigure)
  );
}

/** Keeps what can be read of anything that was stored, and the figures that a later release knows. */
export function readProgress(stored: unknown): Progress {
  const { totals, bests, recent, added } = (stored ?? {}) as Record<string, unknown>;
  const figures = (some: unknown): Figures["totals"] =>
    Object.fromEntries(Object.entries(some ?? {}).filter(([, value]) => isFigure(value)));
  return {
    totals: figures(totals),
    bests: figures(bests),
    recent: Array.isArray(recent) ? recent.filter(isGame) : [],
    added: Array.isArray(added) ? added : [],
  };
}

export function withAddition(progress: Progress, id: string, figures: unknown): Progress {
  if (progress.added.includes(id)) return progress;
  const more = readProgress(figures);
  const combine = (
    part: "totals" | "bests",
    by: (one: number, other: number) => number,
  ): Figures["totals"] => {
    const changed = Object.entries(more[part]).map(([name, value]) => [
      name,
      by(progress[part][name] ?? 0, value),
    ]);
    return { ...progress[part], ...Object.fromEntries(changed) };
  };
  return {
    totals: combine("totals", (one, other) => one + other),
    bests: combine("bests", Math.max),
    recent: [...more.recent, ...progress.recent]
      .sort((one, other) => other.at - one.at)
      .slice(0, RECENT_GAMES),
    added: [id, ...progress.added].slice(0, REMEMBERED_ADDITIONS),
  };
}
