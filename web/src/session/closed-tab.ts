// The public room that a tab was in when it closed. Its seat waits there for a little while, and in
// a cluster only that room's node knows of it.
import { Stored } from "../browser/storage";

const REMEMBERED_MS = 60_000;

const stored = new Stored("localStorage", "closed-tab");

export function rememberClosedTab(room: string): void {
  stored.set(JSON.stringify({ room, at: Date.now() }));
}

/** Only once. Undefined if no tab has closed of late. */
export function takeRoomOfClosedTab(): string | undefined {
  const { room, at } = stored.getObject();
  stored.set(null);
  return Date.now() - Number(at) < REMEMBERED_MS ? String(room) : undefined;
}
