// Holds a projector's seat for as long as the page is open, whatever becomes of the link or the server.
import { isTransient, type Refusal } from "../api/request";
import { requestSeat, type Seat } from "../api/rooms";
import { Core } from "../core/core";
import { Game } from "../session/game";
import type { Ending } from "../session/link";
import { markUpToDate, reloadForUpdate } from "../session/update-reload";
import type { Effects } from "../session/visible-snakes";

const RETRY_MS = 3000;
/** After a refusal that is unlikely to pass, such as of a room that has closed. */
const SLOW_RETRY_MS = 20_000;

export class ProjectorSession {
  game: Game | null = null;
  /** Why there is no game. */
  refusal: Refusal | null = null;
  /** Called after any change here, or in the game's state. */
  onChange = (): void => {};
  private retryTimer = 0;
  private joining = false;

  constructor(
    readonly key: string,
    private readonly module: WebAssembly.Module,
    private readonly effects: Effects,
  ) {
    // A room has few seats for projectors, and would keep this one for a while.
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", ({ persisted }) => persisted && this.join());
  }

  /** Tries again by itself until it has a seat. */
  async join(): Promise<void> {
    if (this.game || this.joining) return;
    clearTimeout(this.retryTimer);
    this.joining = true;
    const answer = await this.requestSeat();
    if (typeof answer === "string") this.joinLater(answer);
    else this.startGame(answer, await Core.create(this.module));
    this.joining = false;
    this.onChange();
  }

  /** The seat names its room by the key, which finds it even after the room's code has changed. */
  private async requestSeat(): Promise<Seat | Refusal> {
    // Without a room, the server would give a player's seat in a public one.
    if (!this.key) return "room_not_found";
    const answer = await requestSeat({ name: "", room: this.key, watch: true });
    return typeof answer === "string" ? answer : { ...answer, room: this.key, id: this.key };
  }

  private startGame(seat: Seat, core: Core): void {
    const game: Game = new Game(core, seat, this.effects, {
      changed: () => {
        // The link has yet to finish giving up.
        if (game.state.link === "gave_up") queueMicrotask(() => game.retry());
        this.onChange();
      },
      seated: markUpToDate,
      replaceSeat: async () => {
        const answer = await this.requestSeat();
        if (typeof answer !== "string") return answer;
        if (!isTransient(answer) && game === this.game) this.joinLater(answer);
        return null;
      },
      playCue() {},
      ended: (ending) => this.end(ending),
    });
    this.game = game;
    this.refusal = null;
  }

  private end(ending: Ending): void {
    if (ending === "outdated" && reloadForUpdate(this.game?.seat ?? null)) return;
    if (ending === "outdated") this.joinLater("bad_request");
    else this.joinLater(ending === "closed" ? "room_not_found" : null);
  }

  private joinLater(refusal: Refusal | null): void {
    this.leave();
    this.refusal = refusal;
    const isLasting = refusal && refusal !== "room_full" && !isTransient(refusal);
    this.retryTimer = window.setTimeout(() => this.join(), isLasting ? SLOW_RETRY_MS : RETRY_MS);
    this.onChange();
  }

  private leave(): void {
    clearTimeout(this.retryTimer);
    this.game?.leave();
    this.game = null;
  }
}
