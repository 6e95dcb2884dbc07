// Reloads a page that is older than its server, at most once until the server has accepted it.
import { nodeOf, type Seat } from "../api/rooms";
import { Stored } from "../browser/storage";
import { addressWithNode } from "./invitation";

const reloaded = new Stored("sessionStorage", "reloaded");

/** False if the page is not reloading. A page that a cache keeps stale would reload for ever. */
export function reloadForUpdate(seat: Seat | null): boolean {
  if (reloaded.get() || !reloaded.set("yes")) return false;
  // In the middle of a rolling upgrade, only the room's own node is sure to have its page.
  const node = seat && nodeOf(seat.socket);
  if (node) history.replaceState(null, "", addressWithNode(node));
  location.reload();
  return true;
}

/** Call when the server has accepted this page, so that the next update reloads it again. */
export function markUpToDate(): void {
  reloaded.set(null);
}
