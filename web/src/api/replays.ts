// The server's HTTP API: the replays that it keeps.
import { callApi, type Refusal, withQuery } from "./request";
import type { Seat } from "./rooms";

export interface ServerReplay {
  file: Blob;
  /** Null when no other machine can reach the server. */
  link: string | null;
  kind: "round" | "event" | "clip" | "daily" | "report";
}

/** A long round of a large event, over a slow link. */
const DOWNLOAD_MS = 10 * 60_000;

/** Without a key, it is the page that lists this browser's replays and opens files. */
export function replayUrl(key = ""): string {
  return withQuery("./", { replay: key });
}

/** Keeps the half minute before the seat's last death. */
export function requestClip({ id, token }: Seat): Promise<{ replay: string } | Refusal> {
  return callApi("POST", "clips", { room: id }, { key: token });
}

export async function fetchReplay(key: string): Promise<ServerReplay | Refusal> {
  // Anything but a key's own characters might be read as another path.
  if (!/^\w{1,64}$/.test(key)) return "no_replay";
  const about = await callApi<Omit<ServerReplay, "file">>("GET", `replays/${key}`);
  if (typeof about === "string") return about;
  const file = await callApi<Blob>("GET", `replays/${key}/file`, undefined, {
    timeoutMs: DOWNLOAD_MS,
    asBlob: true,
  });
  return typeof file === "string" ? file : { ...about, file };
}
