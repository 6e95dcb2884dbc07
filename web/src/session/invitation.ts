// Room codes: in the page's address, as people type them, and with the keys to one's own rooms.
import { Stored } from "../browser/storage";

const MAX_KEYS = 20;
const storedKeys = new Stored("localStorage", "owner-keys");

/** Takes a code or a whole invite link, with any spaces. */
export function typedCode(typed: string): string {
  return (typed.match(/[?&]room=([\w-]*)/)?.[1] ?? typed).replace(/\s/g, "");
}

export function codeInAddress(): string | null {
  return new URLSearchParams(location.search).has("room") ? typedCode(location.search) : null;
}

/** So that a reload, or a copy of the address, leads to the same room. */
export function putCodeInAddress(code: string | null): void {
  const url = new URL(location.href);
  if (code === null) url.searchParams.delete("room");
  else url.searchParams.set("room", code);
  history.replaceState(null, "", url);
}

/** The newest rooms that this browser has created. */
export class OwnerKeys {
  // Also held here, for a browser that blocks storage.
  private entries: string[] = [];

  add(room: string, key: string): void {
    this.entries = [`${room}:${key}`, ...this.all()].slice(0, MAX_KEYS);
    storedKeys.set(this.entries.join(" "));
  }

  find(room: string): string | undefined {
    return this.all()
      .find((entry) => entry.startsWith(`${room}:`))
      ?.slice(room.length + 1);
  }

  private all(): string[] {
    return [...new Set([...this.entries, ...(storedKeys.get()?.split(" ") ?? [])])];
  }
}

/** The page's address, naming last the node of a cluster that is to serve it, or else none. */
export function addressWithNode(node: string | null): string {
  const address = new URL(location.href);
  address.searchParams.delete("node");
  if (node) address.searchParams.append("node", node);
  return address.href;
}
