// The clips that this browser has saved. One of an online game is on the server, and a solo game's is here.
import { IndexedStore } from "../browser/indexed-store";
import { randomId } from "../browser/random-id";
import { Stored } from "../browser/storage";

export interface SavedClip {
  /** For the page's ?replay=. */
  key: string;
  /** In Unix seconds. */
  savedAt: number;
  size: number;
  kills: number;
}

/** Past it, saving is refused, so that no clip goes unasked. */
const MAX_LOCAL_CLIPS = 200;
const LOCAL = "local-";

/** By key. All tabs share it. */
const list = new Stored("localStorage", "clips");
const files = new IndexedStore<ArrayBuffer>("clips", "files");

export function isLocal(key: string): boolean {
  return key.startsWith(LOCAL);
}

/** The newest comes first. */
export function savedClips(): SavedClip[] {
  const clips = Object.entries(list.getObject()).map(([key, clip]) => ({
    ...(clip as SavedClip),
    key,
  }));
  return clips
    .filter(({ savedAt }) => savedAt > 0)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function rememberClip(key: string, size: number, kills: number): void {
  list.merge({ [key]: { savedAt: Math.floor(Date.now() / 1000), size, kills } });
}

/** Resolves to its key. Rejects if there is no room for it. */
export async function storeClipFile(file: Blob): Promise<string> {
  if (savedClips().filter(({ key }) => isLocal(key)).length >= MAX_LOCAL_CLIPS)
    throw new Error("Too many clips.");
  const key = LOCAL + randomId();
  await files.put(key, await file.arrayBuffer());
  return key;
}

export async function loadClipFile(key: string): Promise<Blob | null> {
  const bytes = await files.get(key).catch(() => null);
  return bytes ? new Blob([bytes]) : null;
}

export async function forgetClip(key: string): Promise<void> {
  list.merge({ [key]: undefined });
  if (isLocal(key)) await files.delete(key);
}
