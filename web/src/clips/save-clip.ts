// "Save that": keeps the half minute before the player's death.
import replayWasmUrl from "@wasm/replay.wasm?url";
import { requestClip } from "../api/replays";
import type { Refusal } from "../api/request";
import type { Death } from "../core/events";
import type { Game } from "../session/game";
import { rememberClip, storeClipFile } from "./saved-clips";

type Outcome = { replay: string } | Refusal;

/** The file gets this release's module now, so that it still plays under later ones. */
async function saveInBrowser(game: Game): Promise<Outcome> {
  const recording = game.clip();
  if (!recording) return "no_clip";
  const response = await fetch(replayWasmUrl).catch(() => null);
  if (!response?.ok || !response.body) return "unreachable";
  try {
    const module = await new Response(
      response.body.pipeThrough(new CompressionStream("gzip")),
    ).blob();
    return { replay: await storeClipFile(new Blob([recording, module])) };
  } catch {
    return "browser_full";
  }
}

export async function saveClip(game: Game, { mass, kills }: Death): Promise<Outcome> {
  const outcome = await (game.seat ? requestClip(game.seat) : saveInBrowser(game));
  if (typeof outcome !== "string") rememberClip(outcome.replay, mass, kills);
  return outcome;
}
