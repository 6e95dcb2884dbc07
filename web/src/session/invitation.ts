// The room that Play leads to, and its code: in the page's address, and as people type it.
import type { DescribedRoom } from "../api/rooms";
import { Stored } from "../browser/storage";
import type { ModeKey } from "../core/events";

export interface Invitation {
  code: string;
  id: string;
  name: string;
  /** Null if the server could not be asked. */
  mode: ModeKey | null;
  /** Whether the code must stay off the screen, and so out of the address. */
  hidden: boolean;
}

const hiddenCode = new Stored("sessionStorage", "hidden-code");

export function invitationTo({ room, id, name, mode, hide_code }: DescribedRoom): Invitation {
  return { code: room, id, name, mode, hidden: hide_code };
}

/** Takes a code or a whole invite link, with any spaces. */
export function typedCode(typed: string): string {
  return (typed.match(/[?&]room=([\w-]*)/)?.[1] ?? typed).replace(/\s/g, "");
}

/** The code in the page's address, or else the hidden one that this tab had before a reload. */
export function loadCode(): string | null {
  const inAddress = new URLSearchParams(location.search).has("room");
  return inAddress ? typedCode(location.search) : hiddenCode.get();
}

/** So that a reload, or a copy of the address, leads to the same room. */
export function saveCode(invitation: Invitation | null): void {
  const url = new URL(location.href);
  if (invitation && !invitation.hidden) url.searchParams.set("room", invitation.code);
  else url.searchParams.delete("room");
  history.replaceState(null, "", url);
  hiddenCode.set(invitation?.hidden ? invitation.code : null);
}

/** For a room that the server has said nothing about. */
export function bareInvitation(code: string): Invitation {
  return { code, id: code, name: "", mode: null, hidden: code === hiddenCode.get() };
}

/** The page's address, naming last the node of a cluster that is to serve it, or else none. */
export function addressWithNode(node: string | null): string {
  const address = new URL(location.href);
  address.searchParams.delete("node");
  if (node) address.searchParams.append("node", node);
  return address.href;
}
