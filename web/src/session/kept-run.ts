// A daily run that has ended, until the server has taken it. It outlasts a lost link and a closed tab.
import { type CheckedRun, type Submission, submitRun } from "../api/daily";
import { isTransient, type Refusal } from "../api/request";
import { Stored } from "../browser/storage";
import type { Game } from "./game";
import type { ProgressLink } from "./progress-link";

const stored = new Stored("localStorage", "daily-run");
const kept = new WeakMap<Game, Submission>();

/** Call after each change of the game. Returns its run, once it has ended. */
export function keepRun(game: Game): Submission | undefined {
  const { soloGame, state } = game;
  if (soloGame?.daily && state.run && !kept.has(game)) {
    const { daily, name, skin } = soloGame;
    kept.set(game, { ticket: daily.ticket, name, skin, commands: state.run });
    stored.set(JSON.stringify(kept.get(game)));
  }
  return kept.get(game);
}

export async function sendRun(
  progress: ProgressLink,
  run: Submission,
): Promise<CheckedRun | Refusal> {
  const answer = await submitRun(run);
  if (typeof answer !== "string") progress.add({ totals: {}, bests: { streak: answer.streak } });
  const isSettled = typeof answer !== "string" || !isTransient(answer);
  if (isSettled && stored.get() === JSON.stringify(run)) stored.set(null);
  return answer;
}

/** Sends a run that an earlier game has left, if there is one. */
export async function sendKeptRun(progress: ProgressLink): Promise<void> {
  if (stored.get()) await sendRun(progress, stored.getObject() as unknown as Submission);
}
