// Keeps a seat up to date while its room moves to another node, or its server restarts.
import { socketUrl } from "../api/event-stream";
import { isTransient } from "../api/request";
import { findRoomOfSeat, nodeOf, type Seat } from "../api/rooms";
import type { Lookup, SeatFinder } from "./link";

/** A request that hangs would otherwise hold up the next try for long. */
const LOOKUP_TIMEOUT_MS = 5000;
/** Another node reopens the event of one that has died, well within this time. */
const REOPENING_MS = 45_000;

export interface SeatOwner {
  /** Asks for a seat in place of one that a restart has lost. Null to be asked again later. */
  replaceSeat(lost: Seat): Promise<Seat | null>;
  seatChanged(): void;
}

export class SeatKeeper implements SeatFinder {
  /** The run of the server that answered the latest lookup. */
  private latestRun: string | undefined;
  /** When the lookups began to find no room. */
  private missingSinceMs: number | null = null;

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
    const answer = await findRoomOfSeat(this.seat, { timeoutMs: LOOKUP_TIMEOUT_MS });
    if (typeof answer === "string" && isTransient(answer)) return null;
    const room = typeof answer === "string" ? null : answer;
    this.latestRun = room?.server_run;
    if (room) this.missingSinceMs = null;

    if (this.canMove && answer === "room_not_found") return this.reportMissing();
    if (room && room.socket !== this.seat.socket) {
      this.update({ ...this.seat, socket: room.socket });
    } else if (tokenRefused) {
      // Without a restart, the server has freed the seat because its player was away too long.
      const restarted = !this.canMove && (!room || room.server_run !== this.seat.server_run);
      // A reopened event may lack its newest seats, and in a cluster the run says nothing of it.
      const reopened = this.canMove && this.seat.event;
      if (!restarted && !reopened) return { ending: "unknown_seat" };
      const seat = await this.owner.replaceSeat(this.seat);
      if (!seat) return null;
      this.update(seat);
    }
    return { url: socketUrl(this.seat.socket) };
  }

  private reportMissing(): Lookup {
    if (!this.seat.event) return { ending: "room_lost" };
    this.missingSinceMs ??= performance.now();
    return performance.now() - this.missingSinceMs < REOPENING_MS ? null : { ending: "room_gone" };
  }

  private update(seat: Seat): void {
    this.seat = seat;
    this.owner.seatChanged();
  }
}
