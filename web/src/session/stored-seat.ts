// The seat that this tab holds, kept so that a reload takes it back.
import type { Seat } from "../api/rooms";
import { Stored } from "../browser/storage";

const storedSeat = new Stored("sessionStorage", "seat");
const storedPlaying = new Stored("sessionStorage", "playing");

export interface StoredSeat {
  seat: Seat;
  /** The code of the invitation that the page had. */
  invitation: string | null;
  /** Whether the seat had a live snake. If a restart has lost it, the player gets a new one. */
  playing: boolean;
}

export function loadSeat(): StoredSeat | null {
  const { seat, invitation = null } = storedSeat.getObject() as Partial<StoredSeat>;
  if (!seat) return null;
  // A seat that an older page stored has no id.
  seat.id ??= seat.room;
  return { seat, invitation, playing: storedPlaying.get() !== null };
}

export function saveSeat(seat: Seat, invitation: string | null): void {
  storedSeat.set(JSON.stringify({ seat, invitation }));
}

export function savePlaying(playing: boolean): void {
  storedPlaying.set(playing ? "yes" : null);
}

export function forgetSeat(): void {
  storedSeat.set(null);
  savePlaying(false);
}
