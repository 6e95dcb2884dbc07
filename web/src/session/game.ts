// One seat's game: joins a core to a link or to its own room, and keeps what the core reports.
import { MAX_STEP_MS } from "@wasm/constants";
import { socketUrl } from "../api/event-stream";
import { findRoom, nodeOf, type Seat } from "../api/rooms";
import type { Core, Steer } from "../core/core";
import type { Scene } from "../core/scene";
import { changeFor, cueFor, type GameState, NEW_GAME, type SoundCue, WATCHING } from "./game-state";
import { type Ending, Link, type LinkListener, type Locate } from "./link";
import type { NameAndSkin } from "./server-switch";
import { type Effects, VisibleSnakes } from "./visible-snakes";

export interface GameListener {
  changed(): void;
  moved?(): void;
  playCue(cue: SoundCue): void;
  ended(ending: Ending): void;
}

/** A server that has started again knows no seat either, and that is not the player's doing. */
async function explained(ending: Ending, seat: Seat): Promise<Ending> {
  const gone = ending === "unknown_seat" && (await findRoom(seat.room)) === "room_not_found";
  return gone ? "room_gone" : ending;
}

export class Game {
  state = NEW_GAME;
  readonly visibleSnakes: VisibleSnakes;
  /** Bytes are payload only. */
  readonly totals = { drawnFrames: 0, receivedBytes: 0, sentBytes: 0 };
  /** Null in the solo arena. Its socket changes when its room moves to another node. */
  seat: Seat | null = null;
  /** Only the solo arena heeds it. */
  paused = false;
  private readonly link: Link | null = null;
  /** The solo arena's clock is the page's, less the time that it has stood still. */
  private readonly solo = { clockMs: 0, drawnMs: performance.now() };

  constructor(
    private readonly core: Core,
    /** Without a seat, the player has an arena of bots in this page. */
    seat: Seat | NameAndSkin,
    effects: Effects,
    private readonly listener: GameListener,
  ) {
    this.visibleSnakes = new VisibleSnakes(effects);
    if (!("socket" in seat)) {
      core.openSolo(seat.name.trim(), seat.skin, Math.random() * 2 ** 32, 0);
      return;
    }
    this.seat = seat;
    const linkListener: LinkListener = {
      opened: () => {
        core.open(seat.token, performance.now());
        this.drain();
      },
      received: (frame) => this.receive(frame),
      troubled: () => this.change({ reconnecting: true }),
      ended: async (ending) => listener.ended(await explained(ending, seat)),
    };
    const locate = nodeOf(seat.socket) ? () => this.locate(seat) : undefined;
    this.link = new Link(socketUrl(seat.socket), linkListener, locate);
  }

  get room(): string {
    return this.seat?.room ?? "";
  }

  get alone(): boolean {
    return this.link === null;
  }

  /** Once an animation frame. With no `steer`, the snake goes on as it was. */
  advance(nowMs: number, steer: Steer | null): void {
    if (steer) this.core.steer(steer.radians, steer.boost);
    const { solo } = this;
    if (!this.paused) solo.clockMs += Math.min(Math.max(nowMs - solo.drawnMs, 0), MAX_STEP_MS);
    solo.drawnMs = nowMs;
    this.core.draw(this.alone ? solo.clockMs : nowMs);
    this.totals.drawnFrames++;
    this.drain();
  }

  /** What was last drawn. To be read at once, not kept. */
  scene(): Scene {
    return this.core.scene();
  }

  play(): void {
    this.core.play();
    this.drain();
  }

  watch(): void {
    this.core.stopKillCam();
    this.core.watch();
    this.drain();
    // The server says nothing while there is nobody to watch.
    this.change(WATCHING);
  }

  startKillCam(): void {
    if (!this.core.startKillCam()) this.change({ recorded: false });
    this.drain();
  }

  stopKillCam(): void {
    this.core.stopKillCam();
    this.drain();
  }

  kick(member: number): void {
    this.core.kick(member);
    this.drain();
  }

  startRound(seconds: number): void {
    this.core.startRound(seconds);
    this.drain();
  }

  endRound(): void {
    this.core.endRound();
    this.drain();
  }

  /** For a ghost, before each frame. */
  fly(x: number, y: number, view: number, nowMs: number): void {
    this.core.fly(x, y, view, nowMs);
  }

  teleport(x: number, y: number): void {
    this.core.teleport(x, y);
    this.drain();
  }

  /** Gives the seat up. */
  leave(): void {
    this.core.leave();
    this.drain();
    this.link?.close();
  }

  private async locate(seat: Seat): ReturnType<Locate> {
    const room = await findRoom(seat.room);
    if (typeof room === "string") return room === "room_not_found" ? "gone" : null;
    if (room.socket !== this.seat?.socket) {
      this.seat = { ...seat, socket: room.socket };
      this.listener.moved?.();
    }
    return socketUrl(room.socket);
  }

  private receive(frame: Uint8Array): boolean {
    this.totals.receivedBytes += frame.length;
    if (!this.core.receive(frame, performance.now())) return false;
    if (this.state.reconnecting) this.change({ reconnecting: false });
    this.drain();
    return true;
  }

  private drain(): void {
    const { core } = this;
    for (let event = core.nextEvent(); event; event = core.nextEvent()) {
      this.visibleSnakes.handleEvent(event);
      if (event.type === "seating" && this.link) this.link.graceSeconds = event.graceSeconds;
      const cue = cueFor(this.state, event);
      if (cue) this.listener.playCue(cue);
      const change = changeFor(this.state, event, performance.now());
      if (change) this.change(change);
    }
    for (let packet = core.nextPacket(); packet; packet = core.nextPacket()) {
      this.totals.sentBytes += packet.length;
      this.link?.send(packet);
    }
  }

  private change(change: Partial<GameState>): void {
    this.state = { ...this.state, ...change };
    this.listener.changed();
  }
}
