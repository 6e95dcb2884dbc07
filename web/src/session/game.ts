// One seat's game: joins a core to a link or to its own room, and keeps what the core reports.
import { MAX_STEP_MS } from "@wasm/constants";
import { socketUrl } from "../api/event-stream";
import type { Seat } from "../api/rooms";
import type { Core, SoloGame, Steer } from "../core/core";
import type { CoreEvent } from "../core/events";
import type { Scene } from "../core/scene";
import { changeFor, cueFor, type GameState, NEW_GAME, type SoundCue, WATCHING } from "./game-state";
import { LifeTracker } from "./life-tracker";
import { type Ending, Link, type LinkListener } from "./link";
import type { Figures } from "./progress-outbox";
import { SeatKeeper } from "./seat-keeper";
import { type Effects, VisibleSnakes } from "./visible-snakes";

export interface GameListener {
  changed(): void;
  /** The server has accepted the seat's token, on the first socket or on a later one. */
  seated(): void;
  seatChanged?(): void;
  /** Asks for a seat in place of one that a restart has lost. Null to be asked again later. */
  replaceSeat(lost: Seat): Promise<Seat | null>;
  playCue(cue: SoundCue): void;
  ended(ending: Ending): void;
  /** Called with what each life and round of the player's has come to. */
  scored?(figures: Figures): void;
}

export class Game {
  state = NEW_GAME;
  readonly visibleSnakes: VisibleSnakes;
  /** Bytes are payload only. */
  readonly totals = { drawnFrames: 0, receivedBytes: 0, sentBytes: 0 };
  /** Whether the player had a live snake when the server last said, or has asked to start with one. */
  playing = false;
  /** Only the solo arena heeds it. */
  paused = false;
  /** Null unless the game is in this page. */
  readonly soloGame: SoloGame | null = null;
  private readonly tracker = new LifeTracker((figures) => this.listener.scored?.(figures));
  private readonly link: Link | null = null;
  private readonly keeper: SeatKeeper | null = null;
  /** Whether the socket is new, and the server has yet to accept the token on it. */
  private awaitsSeating = false;
  /** The solo arena's clock is the page's, less the time that it has stood still. */
  private readonly solo = { clockMs: 0, drawnMs: performance.now() };

  constructor(
    private readonly core: Core,
    /** Without a seat, the player has an arena of bots in this page. */
    seat: Seat | SoloGame,
    effects: Effects,
    private readonly listener: GameListener,
  ) {
    this.visibleSnakes = new VisibleSnakes(effects);
    if (!("socket" in seat)) {
      this.soloGame = seat;
      core.openSolo(seat, Math.random() * 2 ** 32, 0);
      return;
    }
    const keeper = new SeatKeeper(seat, {
      replaceSeat: (lost) => listener.replaceSeat(lost),
      seatChanged: () => listener.seatChanged?.(),
    });
    const linkListener: LinkListener = {
      opened: () => {
        this.awaitsSeating = true;
        core.open(keeper.seat.token, performance.now());
        this.drain();
      },
      received: (frame) => this.receive(frame),
      statusChanged: (link) => this.change({ link }),
      ended: (ending) => listener.ended(ending),
    };
    this.keeper = keeper;
    this.link = new Link(socketUrl(seat.socket), linkListener, keeper);
  }

  /** Null in the solo arena. It changes when the room moves, and when a restart has lost it. */
  get seat(): Seat | null {
    return this.keeper?.seat ?? null;
  }

  /** It stays the same when a host changes the invite code. */
  get room(): string {
    return this.seat?.id ?? "";
  }

  get alone(): boolean {
    return this.link === null;
  }

  /** Once an animation frame. With no `steer`, the snake goes on as it was. */
  advance(nowMs: number, steer: Steer | null): void {
    if (steer) this.core.steer(steer.radians, steer.boost);
    const { solo } = this;
    const stepMs = Math.min(Math.max(nowMs - solo.drawnMs, 0), MAX_STEP_MS);
    if (!this.paused) solo.clockMs += stepMs;
    solo.drawnMs = nowMs;
    this.core.draw(this.alone ? solo.clockMs : nowMs);
    this.totals.drawnFrames++;
    this.drain();
    const standsStill =
      (this.alone && this.paused) || this.state.round?.paused || this.state.link !== "connected";
    if (!standsStill) this.tracker.observe(this.scene(), stepMs / 1000);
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

  /** Of a solo game. */
  clip(): Uint8Array<ArrayBuffer> | undefined {
    return this.core.clip();
  }

  setReady(ready: boolean): void {
    this.core.setReady(ready);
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

  /** Reports the life that is going on, if any, as ended. */
  endLife(): void {
    this.tracker.endLife(this.state);
  }

  /** Gives the seat up. */
  leave(): void {
    this.endLife();
    this.core.leave();
    this.drain();
    this.link?.close();
  }

  /** Starts reconnecting again, after the link has given up. */
  retry(): void {
    this.link?.retry();
  }

  private receive(frame: Uint8Array): boolean {
    this.totals.receivedBytes += frame.length;
    if (!this.core.receive(frame, performance.now())) return false;
    this.drain();
    return true;
  }

  private drain(): void {
    const { core, playing: wasPlaying } = this;
    let seated = false;
    let hasSnakeOrDeath = false;
    for (let event = core.nextEvent(); event; event = core.nextEvent()) {
      seated ||= this.awaitsSeating && event.type === "seating";
      hasSnakeOrDeath ||= event.type === "own" || event.type === "death";
      this.handleEvent(event);
    }
    this.tracker.settle(this.state);
    if (seated) {
      this.awaitsSeating = false;
      // After a crash, the server may know the seat but not its snake.
      if (wasPlaying && !hasSnakeOrDeath) core.play();
      this.keeper?.confirm();
      this.listener.seated();
    }
    for (let packet = core.nextPacket(); packet; packet = core.nextPacket()) {
      this.totals.sentBytes += packet.length;
      this.link?.send(packet);
    }
  }

  private handleEvent(event: CoreEvent): void {
    this.visibleSnakes.handleEvent(event);
    this.tracker.handleEvent(event, this.state);
    const cue = cueFor(this.state, event);
    if (cue) this.listener.playCue(cue);
    if (["own", "death", "watch"].includes(event.type)) this.playing = event.type === "own";
    const change = changeFor(this.state, event, performance.now());
    if (change) this.change(change);
  }

  private change(change: Partial<GameState>): void {
    this.state = { ...this.state, ...change };
    this.listener.changed();
  }
}
