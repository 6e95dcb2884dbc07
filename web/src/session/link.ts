// The socket to a seat, dialled again whenever it closes or falls silent, until the seat is gone.
import { CLOSE_REASONS, type CloseReason } from "@wasm/constants";

type Loss = CloseReason | "lost";
export type Ending = Exclude<Loss, "moved"> | "room_lost" | "room_gone";

/** In a cluster: the socket's URL as it is now; or that the room is gone; or null if unknown. */
export type Locate = () => Promise<string | "gone" | null>;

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
  private locating = false;
  private frames = 0;
  private closed = false;
  private lastLoss: Ending = "lost";

  constructor(
    private url: string,
    private readonly listener: LinkListener,
    private readonly locate?: Locate,
  ) {
    this.dial();
  }

  /** Dropped while there is no socket: the core starts afresh on the next one. */
  send(packet: Uint8Array): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(packet);
  }

  close(): void {
    this.closed = true;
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
    this.socket.onmessage = ({ data }) => this.handleEvent(new Uint8Array(data));
    this.socket.onclose = ({ code }) => this.lose(CLOSE_REASONS[code] ?? "lost");
  }

  private hangUp(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private handleEvent(frame: Uint8Array): void {
    if (!this.listener.received(frame)) {
      this.lose("lost");
      return;
    }
    this.beatsSinceFrame = 0;
    this.beatsSinceSocketNews = 0;
    this.lastLoss = "lost";
    this.frames++;
  }

  private lose(loss: Loss): void {
    // A node that has started again since knows no seat, though its room may live on elsewhere.
    const elsewhere = loss === "moved" || (loss === "unknown_seat" && this.locate !== undefined);
    if (loss !== "lost" && loss !== "timed_out" && !elsewhere) {
      this.end(loss as Ending);
      return;
    }
    this.lastLoss = loss === "moved" ? "lost" : loss;
    this.hangUp();
    // A move is over too soon to be worth a word.
    if (loss !== "moved") this.listener.troubled();
    if (elsewhere) this.follow();
  }

  private async follow(): Promise<void> {
    if (!this.locate || this.locating) return;
    this.locating = true;
    const framesBefore = this.frames;
    const url = await this.locate();
    this.locating = false;
    if (this.closed || url === null || this.frames !== framesBefore) return;
    if (url === "gone") this.end("room_lost");
    else if (url !== this.url) {
      this.url = url;
      this.lastLoss = "lost";
      this.dial();
    } else if (this.lastLoss === "unknown_seat") this.end("unknown_seat");
  }

  private beat(): void {
    this.beatsSinceSocketNews++;
    this.beatsSinceFrame++;
    if (this.beatsSinceFrame === TROUBLE_BEATS) this.listener.troubled();
    if (this.beatsSinceFrame >= TROUBLE_BEATS) this.follow();
    const silentSeconds = (this.beatsSinceFrame * BEAT_MS) / 1000;
    if (silentSeconds >= this.graceSeconds + PATIENCE_SECONDS) this.end(this.lastLoss);
    else if (!this.socket || this.beatsSinceSocketNews >= REDIAL_BEATS) this.dial();
  }

  private end(ending: Ending): void {
    this.close();
    this.listener.ended(ending);
  }
}
