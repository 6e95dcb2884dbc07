// One seat's game: joins a core to a link, and keeps what the core reports.
import type { Core } from "../core/core";
import type { CoreEvent, Death, Profile, Standings } from "../core/events";
import type { Scene } from "../core/scene";
import type { Seat } from "./join";
import { type Ending, Link } from "./link";

export interface GameState {
  /** False until the server has said what became of this seat's snake. */
  started: boolean;
  reconnecting: boolean;
  death: Death | null;
  standings: Standings | null;
  /** From 1; 0 when unknown. */
  rank: number;
}

export interface GameListener {
  changed(): void;
  ended(ending: Ending): void;
}

export interface Steer {
  radians: number;
  boost: boolean;
}

export class Game {
  state: GameState = { started: false, reconnecting: false, death: null, standings: null, rank: 0 };
  readonly roster = new Map<number, Profile>();
  private readonly link: Link;

  constructor(
    private readonly core: Core,
    seat: Seat,
    private readonly listener: GameListener,
  ) {
    const url = new URL(seat.socket, location.href).href.replace(/^http/, "ws");
    this.link = new Link(url, {
      opened: () => {
        core.open(seat.token, performance.now());
        this.flush();
      },
      received: (frame) => this.receive(frame),
      troubled: () => this.change({ reconnecting: true }),
      ended: (ending) => listener.ended(ending),
    });
  }

  /** Once an animation frame. With no `steer`, the snake goes on as it was. */
  advance(nowMs: number, steer: Steer | null): Scene {
    if (steer) this.core.steer(steer.radians, steer.boost);
    this.core.draw(nowMs);
    this.flush();
    return this.core.scene();
  }

  playAgain(): void {
    this.core.play();
    this.flush();
  }

  close(): void {
    this.link.close();
  }

  private receive(frame: Uint8Array): boolean {
    if (!this.core.receive(frame, performance.now())) return false;
    if (this.state.reconnecting) this.change({ reconnecting: false });
    for (let event = this.core.nextEvent(); event; event = this.core.nextEvent()) this.hear(event);
    this.flush();
    return true;
  }

  private hear(event: CoreEvent): void {
    switch (event.type) {
      case "appear":
        this.roster.set(event.key, event);
        break;
      case "go":
        this.roster.delete(event.key);
        break;
      case "own":
        this.change({ started: true, death: null });
        break;
      case "death":
        this.change({ started: true, death: event, rank: 0 });
        break;
      case "standings":
        this.change({ standings: event });
        break;
      case "rank":
        this.change({ rank: event.rank });
        break;
    }
  }

  private flush(): void {
    for (let packet = this.core.nextPacket(); packet; packet = this.core.nextPacket()) {
      this.link.send(packet);
    }
  }

  private change(change: Partial<GameState>): void {
    this.state = { ...this.state, ...change };
    this.listener.changed();
  }
}
