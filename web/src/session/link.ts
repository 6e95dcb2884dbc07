// The socket to a seat. It reconnects when it closes or falls silent, until the seat is gone.
import { CLOSE_REASONS, type CloseReason } from "@wasm/constants";

/** Why a game has ended. The link reconnects after the close reasons that are left out. */
export type Ending =
  Exclude<CloseReason, "moved" | "stopping" | "timed_out" | "no_bots"> | "room_lost" | "room_gone";

/** With "gave_up" the link waits for `retry`. */
export type LinkStatus = "connected" | "reconnecting" | "restarting" | "gave_up";

/** Where to connect, or why not to. Null if the server did not answer. */
export type Lookup = { url: string } | { ending: Ending } | null;

export interface SeatFinder {
  /** Whether the room can move to another node while its socket is still open. */
  readonly canMove: boolean;
  /** Asks the server's API. `tokenRefused` is true if the server has just refused the token. */
  find(tokenRefused: boolean): Promise<Lookup>;
}

export interface LinkListener {
  opened(): void;
  /** False for a frame that cannot be read. */
  received(frame: Uint8Array): boolean;
  statusChanged(status: LinkStatus): void;
  ended(ending: Ending): void;
}

// Time is counted in runs of the timer, not read from a clock. After the page itself has been
// frozen, the frames that queued up meanwhile must not be taken for silence.
const TICK_MS = 500;
/** The share by which a tick varies during an outage, so that pages do not all return at once. */
const JITTER = 0.3;
const STALLED_TICKS = 3;
const SOCKET_TIMEOUT_TICKS = 6;
/** After 30 seconds of tries on every tick, there is one every 3 seconds. */
const FAST_RETRY_TICKS = 60;
const SLOW_RETRY_PERIOD_TICKS = 6;
/** Five minutes. */
const GIVE_UP_TICKS = 600;
/** For a link that has never worked, such as one through a proxy that blocks WebSockets. */
const FIRST_CONNECTION_TICKS = 30;

export class Link {
  private status: LinkStatus = "connected";
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private ticksSinceFrame = 0;
  private ticksSinceSocketEvent = 0;
  private frames = 0;
  /**
   * Whether the next try asks the API before it opens a socket. Browsers delay new WebSockets more
   * and more after failed ones, so a server that is down is polled over HTTP.
   */
  private needsLookup = false;
  private tokenRefused = false;
  private lookingUp = false;
  private closed = false;

  constructor(
    private url: string,
    private readonly listener: LinkListener,
    private readonly finder: SeatFinder,
  ) {
    this.connect();
    this.scheduleTick();
  }

  /** Dropped while there is no socket: the core starts afresh on the next one. */
  send(packet: Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(packet);
  }

  /** Starts trying again, after the link has given up. */
  retry(): void {
    if (this.status !== "gave_up" || this.closed) return;
    this.ticksSinceFrame = 0;
    this.setStatus("reconnecting");
    this.scheduleTick();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.closeSocket();
  }

  private connect(): void {
    this.closeSocket();
    this.ticksSinceSocketEvent = 0;
    this.needsLookup = true;
    this.tokenRefused = false;
    this.socket = new WebSocket(this.url);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.ticksSinceSocketEvent = 0;
      this.listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.handleFrame(new Uint8Array(data));
    this.socket.onclose = ({ code }) => this.handleClose(CLOSE_REASONS[code]);
  }

  private closeSocket(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private handleFrame(frame: Uint8Array): void {
    if (!this.listener.received(frame)) {
      this.handleClose(undefined);
      return;
    }
    this.ticksSinceFrame = 0;
    this.ticksSinceSocketEvent = 0;
    this.needsLookup = false;
    this.frames++;
    this.setStatus("connected");
  }

  /** There is no reason if the connection just dropped. */
  private handleClose(reason: CloseReason | undefined): void {
    this.closeSocket();
    switch (reason) {
      case undefined:
      case "timed_out":
      case "no_bots": // a page is never a bot
        this.reportInterruption();
        break;
      case "stopping":
        this.needsLookup = true;
        this.setStatus("restarting");
        break;
      case "unknown_seat":
        // At once only the first time, or a server that refuses every token would be flooded.
        this.needsLookup = this.tokenRefused = true;
        if (this.status === "connected") this.lookUp();
        this.reportInterruption();
        break;
      case "moved":
        // A move is over too soon to be worth a notice.
        this.needsLookup = true;
        this.lookUp();
        break;
      default:
        this.end(reason);
    }
  }

  private scheduleTick(): void {
    const jitter = this.socket ? 0 : JITTER * (2 * Math.random() - 1);
    this.timer = setTimeout(() => this.tick(), TICK_MS * (1 + jitter));
  }

  private tick(): void {
    const ticks = ++this.ticksSinceFrame;
    const expectsServer = this.frames > 0 || this.status === "restarting";
    if (ticks >= (expectsServer ? GIVE_UP_TICKS : FIRST_CONNECTION_TICKS)) {
      this.closeSocket();
      this.setStatus("gave_up");
      return;
    }
    if (ticks >= STALLED_TICKS) this.reportInterruption();
    if (++this.ticksSinceSocketEvent >= SOCKET_TIMEOUT_TICKS) this.closeSocket();
    this.scheduleTick();

    if (ticks > FAST_RETRY_TICKS && ticks % SLOW_RETRY_PERIOD_TICKS !== 0) return;
    if (!this.socket && !this.needsLookup) this.connect();
    else if (!this.socket || (ticks >= STALLED_TICKS && this.finder.canMove)) this.lookUp();
  }

  private async lookUp(): Promise<void> {
    if (this.lookingUp) return;
    this.lookingUp = true;
    const framesBefore = this.frames;
    const found = await this.finder.find(this.tokenRefused);
    this.lookingUp = false;
    if (!found || this.closed || this.status === "gave_up" || this.frames !== framesBefore) return;
    if ("ending" in found) this.end(found.ending);
    else if (!this.socket || found.url !== this.url) {
      this.url = found.url;
      this.connect();
    }
  }

  private reportInterruption(): void {
    if (this.status === "connected") this.setStatus("reconnecting");
  }

  private setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.listener.statusChanged(status);
  }

  private end(ending: Ending): void {
    this.close();
    this.listener.ended(ending);
  }
}
