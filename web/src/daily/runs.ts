// Starts a run of the daily challenge, and hands a finished one to the server.
import { PLAYBACK_ID } from "@wasm/constants";
import { type CheckedRun, requestTicket, type Submission, submitRun } from "../api/daily";
import { isTransient, type Refusal } from "../api/request";
import { Stored } from "../browser/storage";
import type { Session } from "../session/session";
import { markUpToDate, reloadForUpdate } from "../session/update-reload";

/** A run that the server has yet to take, so that a reload does not lose it. */
const unsent = new Stored("sessionStorage", "daily-run");

/** Leaves the game that is on screen, if the server gives a ticket. */
export async function startRun(session: Session): Promise<Refusal | null> {
  const answer = await requestTicket(session.identity.name);
  if (typeof answer === "string") return answer;
  // The server would play this page's commands under other rules.
  if (answer.playback !== PLAYBACK_ID) return reloadForUpdate(null) ? null : "run_expired";
  markUpToDate();
  if (session.game) session.leave();
  await session.playAlone({ name: answer.name, daily: answer });
  return null;
}

export async function sendRun(
  session: Session,
  submission: Submission,
): Promise<CheckedRun | Refusal> {
  unsent.set(JSON.stringify(submission));
  const answer = await submitRun(submission);
  if (typeof answer !== "string")
    session.progress.add({ totals: {}, bests: { streak: answer.streak } });
  if (typeof answer !== "string" || !isTransient(answer)) unsent.set(null);
  return answer;
}

export async function sendUnsentRun(session: Session): Promise<void> {
  if (unsent.get()) await sendRun(session, unsent.getObject() as unknown as Submission);
}
