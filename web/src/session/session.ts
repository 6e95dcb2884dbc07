// The page's life cycle: from the menu to a game, through reloads, to its end and back.
import { Core } from "../core/core";
import { Stored } from "../storage";
import { Game } from "./game";
import { type Refusal, requestSeat, type Seat } from "./join";
import type { Ending } from "./link";

export type Phase =
  | { name: "menu"; refusal: Refusal | null }
  | { name: "joining" }
  | { name: "game"; game: Game }
  | { name: "ended"; ending: Ending };

const storedName = new Stored("localStorage", "name");
const storedSeat = new Stored("sessionStorage", "seat");
const reloadedForUpdate = new Stored("sessionStorage", "reloaded");

export class Session {
  phase: Phase = { name: "menu", refusal: null };
  playerName = storedName.get() ?? "";
  /** Called after any change of `phase`, or of its game's state. */
  onChange = (): void => {};

  constructor(private readonly module: WebAssembly.Module) {}

  get game(): Game | null {
    return this.phase.name === "game" ? this.phase.game : null;
  }

  /** Takes back the seat that this tab held before a reload, if any. */
  async resume(): Promise<void> {
    const seat = storedSeat.get();
    if (seat) await this.sit(JSON.parse(seat));
  }

  async join(name: string): Promise<void> {
    if (this.phase.name === "joining" || this.game) return;
    this.playerName = name;
    storedName.set(name);
    this.enter({ name: "joining" });
    const answer = await requestSeat(name);
    if (typeof answer === "string") this.enter({ name: "menu", refusal: answer });
    else await this.sit(answer);
  }

  leave(): void {
    this.game?.close();
    storedSeat.set(null);
    this.enter({ name: "menu", refusal: null });
  }

  private async sit(seat: Seat): Promise<void> {
    storedSeat.set(JSON.stringify(seat));
    const game: Game = new Game(await Core.create(this.module), seat, {
      changed: () => {
        if (game.state.started) reloadedForUpdate.set(null);
        this.onChange();
      },
      ended: (ending) => this.end(ending),
    });
    this.enter({ name: "game", game });
  }

  private end(ending: Ending): void {
    // Without the mark, a page that a cache keeps stale would reload for ever.
    if (ending === "outdated" && !reloadedForUpdate.get() && reloadedForUpdate.set("yes")) {
      location.reload();
      return;
    }
    storedSeat.set(null);
    this.enter({ name: "ended", ending });
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.onChange();
  }
}
