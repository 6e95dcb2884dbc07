// The socket to a seat, dialled again whenever it closes or falls silent, until the seat is gone.

/** The server's close codes, in order from FIRST_CLOSE_CODE (src/engine/transport.hpp). */
const CLOSE_REASONS = [
  "malformed",
  "outdated",
  "unknown_seat",
  "replaced",
  "timed_out",
  "flooding",
  "idle",
  "stopping",
  "kicked",
  "left",
  "logged_out",
  "removed",
  "banned",
  "forbidden",
] as const;
const FIRST_CLOSE_CODE = 4000;

export type Ending = (typeof CLOSE_REASONS)[number] | "lost";

export interface LinkListener {
  opened(): void;
  /** False for a frame that cannot be read. */
  received(frame: Uint8Array): boolean;
  /** Frames have stopped; the next one to come ends the trouble. */
  troubled(): void;
  ended(ending: Ending): void;
}

// Time is counted in runs of the timer, not read from a clock: after the page itself has been
// frozen, the frames that queued up meanwhile must not be taken for silence.
const BEAT_MS = 500;
const TROUBLE_BEATS = 3;
const REDIAL_BEATS = 6;
/** Past the server's grace period, so that the server is the one to say no, if it can. */
const PATIENCE_SECONDS = 5;

export class Link {
  graceSeconds = 10;
  private socket: WebSocket | null = null;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private beatsSinceFrame = 0;
  private beatsSinceSocketNews = 0;
  private lastLoss: Ending = "lost";

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener,
  ) {
    this.dial();
  }

  /** Dropped while there is no socket: the core starts afresh on the next one. */
  send(packet: Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(packet);
  }

  close(): void {
    clearInterval(this.timer);
    this.hangUp();
  }

  private dial(): void {
    this.hangUp();
    this.beatsSinceSocketNews = 0;
    this.socket = new WebSocket(this.url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.beatsSinceSocketNews = 0;
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.hear(new Uint8Array(data));
    this.socket.onclose = ({ code }) => this.lose(CLOSE_REASONS[code - FIRST_CLOSE_CODE] ?? "lost");
  }

  private hangUp(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private hear(frame: Uint8Array): void {
    if (!this.listener.received(frame)) {
      this.lose("lost");
      return;
    }
    this.beatsSinceFrame = 0;
    this.beatsSinceSocketNews = 0;
  }

  private lose(ending: Ending): void {
    if (ending !== "lost" && ending !== "timed_out") {
      this.end(ending);
      return;
    }
    this.lastLoss = ending;
    this.hangUp();
    this.listener.troubled();
  }

  private beat(): void {
    this.beatsSinceSocketNews++;
    this.beatsSinceFrame++;
    if (this.beatsSinceFrame === TROUBLE_BEATS) this.listener.troubled();
    const silentSeconds = (this.beatsSinceFrame * BEAT_MS) / 1000;
    if (silentSeconds >= this.graceSeconds + PATIENCE_SECONDS) this.end(this.lastLoss);
    else if (!this.socket || this.beatsSinceSocketNews >= REDIAL_BEATS) this.dial();
  }

  private end(ending: Ending): void {
    this.close();
    this.listener.ended(ending);
  }
}
