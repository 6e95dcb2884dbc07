// Starts a run of the daily challenge.
import { PLAYBACK_ID } from "@wasm/constants";
import { requestTicket } from "../api/daily";
import type { Refusal } from "../api/request";
import type { Session } from "../session/session";
import { markUpToDate, reloadForUpdate } from "../session/update-reload";

/** Leaves the game that is on screen, if the server gives a ticket. */
export async function startRun(session: Session): Promise<Refusal | null> {
  const { game } = session;
  const answer = await requestTicket(session.identity.name);
  if (typeof answer === "string") return answer;
  // The player has gone on to something else meanwhile.
  if (session.game !== game) return null;
  // The server would play this page's commands under other rules.
  if (answer.playback !== PLAYBACK_ID) return reloadForUpdate(null) ? null : "run_expired";
  markUpToDate();
  if (game) session.leave();
  await session.playAlone({ name: answer.name, daily: answer });
  return null;
}
