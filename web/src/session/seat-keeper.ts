// Keeps a seat up to date while its room moves to another node, or its server restarts.
import { socketUrl } from "../api/event-stream";
import { isTransient } from "../api/request";
import { findRoom, nodeOf, type Seat } from "../api/rooms";
import type { Lookup, SeatFinder } from "./link";

/** A request that hangs would otherwise hold up the next try for long. */
const LOOKUP_TIMEOUT_MS = 5000;

export interface SeatOwner {
  /** Asks for a seat in place of one that a restart has lost. Null to be asked again later. */
  replaceSeat(lost: Seat): Promise<Seat | null>;
  seatChanged(): void;
}

export class SeatKeeper implements SeatFinder {
  /** The run of the server that answered the latest lookup. */
  private latestRun: string | undefined;

  constructor(
    public seat: Seat,
    private readonly owner: SeatOwner,
  ) {}

  get canMove(): boolean {
    return nodeOf(this.seat.socket) !== null;
  }

  /** Call when the server has accepted the token: the seat then belongs to that run of it. */
  confirm(): void {
    const { latestRun = this.seat.server_run } = this;
    if (latestRun !== this.seat.server_run) this.update({ ...this.seat, server_run: latestRun });
  }

  async find(tokenRefused: boolean): Promise<Lookup> {
    const answer = await findRoom(this.seat.room, LOOKUP_TIMEOUT_MS);
    if (typeof answer === "string" && isTransient(answer)) return null;
    const room = typeof answer === "string" ? null : answer;
    this.latestRun = room?.server_run;

    if (this.canMove && answer === "room_not_found") return { ending: "room_lost" };
    if (room && room.socket !== this.seat.socket) {
      this.update({ ...this.seat, socket: room.socket });
    } else if (tokenRefused) {
      // Without a restart, the server has freed the seat because its player was away too long.
      const restarted = !this.canMove && (!room || room.server_run !== this.seat.server_run);
      if (!restarted) return { ending: "unknown_seat" };
      const seat = await this.owner.replaceSeat(this.seat);
      if (!seat) return null;
      this.update(seat);
    }
    return { url: socketUrl(this.seat.socket) };
  }

  private update(seat: Seat): void {
    this.seat = seat;
    this.owner.seatChanged();
  }
}
