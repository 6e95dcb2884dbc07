// The public room that a tab was in when it closed. Its seat waits there for a little while, and in
// a cluster only that room's node knows of it.
import { Stored } from "../browser/storage";

const REMEMBERED_MS = 60_000;

const stored = new Stored("localStorage", "closed-tab");

export function rememberClosedTab(room: string, mode: string | undefined): void {
  stored.set(JSON.stringify({ room, mode, at: Date.now() }));
}

/** Only once. Undefined if no tab has closed of late in a room of this mode. */
export function takeRoomOfClosedTab(wanted: string | undefined): string | undefined {
  const { room, mode = wanted, at } = stored.getObject();
  stored.set(null);
  return mode === wanted && Date.now() - Number(at) < REMEMBERED_MS ? String(room) : undefined;
}
