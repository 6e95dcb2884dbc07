// The page's life cycle: from the menu to a game, through reloads, to its end and back.

import { callApi, isTransient, type Refusal, type SanctionDetails } from "../api/request";
import {
  createRoom,
  findRoom,
  nodeOf,
  type RoomPlan,
  requestSeat,
  type Seat,
  type SeatRequest,
} from "../api/rooms";
import { Core, type SoloGame } from "../core/core";
import { GridCore } from "../grid/grid-core";
import { GridSession } from "../grid/grid-session";
import type { GridMode } from "../grid/setup";
import { rememberClosedTab, takeRoomOfClosedTab } from "./closed-tab";
import { Connectivity } from "./connectivity";
import { Game } from "./game";
import type { SoundCue } from "./game-state";
import { Identity, isSuggestion } from "./identity";
import { addressWithNode, codeInAddress, OwnerKeys, putCodeInAddress } from "./invitation";
import type { Ending } from "./link";
import { Login } from "./login";
import { ServerEvents } from "./server-events";
import { SkinChoice } from "./skin-choice";
import { forgetSeat, loadSeat, savePlaying, saveSeat } from "./stored-seat";
import { markUpToDate, reloadForUpdate } from "./update-reload";
import type { Effects } from "./visible-snakes";

export type Phase =
  | { name: "menu"; refusal: Refusal | null }
  | { name: "joining" }
  | { name: "game"; game: Game; justCreated: boolean }
  | { name: "grid"; gridSession: GridSession }
  | { name: "ended"; ending: Ending; details?: SanctionDetails | null };

export interface JoinOptions {
  /** By default the room of the invitation, or else the server's choice. */
  room?: string;
  watch?: boolean;
  justCreated?: boolean;
}

const CHANGES_RIGHTS: Ending[] = ["logged_out", "banned", "deleted", "accounts_only"];

const HIDDEN_LIMIT_MS = 15 * 60_000;

function whenLongHidden(then: () => void): void {
  let timer = 0;
  document.addEventListener("visibilitychange", () => {
    clearTimeout(timer);
    if (document.hidden) timer = window.setTimeout(then, HIDDEN_LIMIT_MS);
  });
}

export class Session {
  phase: Phase = { name: "menu", refusal: null };
  /** The code of the room that Play leads to. The page's address holds it too. */
  invitation: string | null = null;
  /** Called after any change here, or in the game's state. */
  onChange = (): void => {};
  readonly identity = new Identity(() => this.onChange());
  readonly login = new Login(() => this.followLogin());
  readonly skinChoice = new SkinChoice(this.identity, this.login, () => this.onChange());
  readonly serverEvents = new ServerEvents(this.login, () => this.onChange());
  readonly connectivity = new Connectivity(
    () => this.login.refresh(),
    () => this.followConnectivity(),
  );
  private ownNames = true;
  private readonly ownerKeys = new OwnerKeys();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly effects: Effects,
    private readonly playCue: (cue: SoundCue) => void,
  ) {}

  get game(): Game | null {
    return this.phase.name === "game" ? this.phase.game : null;
  }

  /** Reads the page's address, and takes back the seat that this tab held there before a reload. */
  async start(): Promise<void> {
    const cameFromOtherServer = this.identity.adoptFromAddress();
    addEventListener("hashchange", () => this.identity.adoptFromAddress());
    whenLongHidden(() => this.stopWatching());
    addEventListener("pagehide", () => {
      const seat = this.game?.state.party === null && this.game.seat;
      if (seat && nodeOf(seat.socket)) rememberClosedTab(seat.room);
    });

    addEventListener("focus", () => this.login.refresh());

    history.replaceState(null, "", addressWithNode(null));
    if (cameFromOtherServer) forgetSeat();
    await this.connectivity.start();
    if (this.connectivity.state === "online") await this.openFromAddress();
  }

  /** Leaves any solo game. */
  async goOnline(): Promise<void> {
    this.game?.leave();
    this.phase = { name: "menu", refusal: null };
    this.connectivity.goOnline();
    await this.openFromAddress();
    this.onChange();
  }

  private async openFromAddress(): Promise<void> {
    const code = codeInAddress();
    const refusal = code && (await this.accept(code));
    if (refusal) {
      // Only a room that is known to be gone is given up.
      this.invite(refusal === "room_not_found" ? null : code);
      this.phase = { name: "menu", refusal };
    }

    const held = loadSeat();
    if (held?.invitation === this.invitation)
      await this.startGame(held.seat, { watch: !held.playing });
    else forgetSeat();
  }

  /** Makes a room the one that Play leads to, if there is such a room. */
  async accept(code: string): Promise<Refusal | null> {
    const answer = await findRoom(code);
    if (typeof answer === "string") return answer;
    this.invite(answer.room);
    return null;
  }

  async giveJoinCode(typed: object): Promise<Refusal | null> {
    const answer = await callApi("POST", "join-code", typed);
    if (typeof answer === "string") return answer;
    if (!(await this.login.refresh())) return "unreachable";
    if (!this.login.server.admitted) return "cookie_not_kept";
    this.enter({ name: "menu", refusal: null });
    return null;
  }

  decline(): void {
    if (this.phase.name === "joining") return;
    this.invite(null);
    this.leave();
  }

  /** The owner starts as a spectator, so that no snake goes unsteered while the link is shared. */
  async create(plan: RoomPlan): Promise<Refusal | null> {
    const answer = await createRoom(plan);
    if (typeof answer === "string") return answer;
    this.ownerKeys.add(answer.room, answer.owner_key);
    this.invite(answer.room);
    await this.join({ watch: true, justCreated: true });
    return null;
  }

  async join(options: JoinOptions = {}): Promise<void> {
    if (this.phase.name === "joining" || this.game) return;
    const room = options.room ?? this.invitation ?? undefined;
    if (room !== this.invitation) this.invite(null);
    this.identity.keep();
    this.enter({ name: "joining" });

    const { name } = this.identity;
    const request = this.seatRequest(name, room, options.watch);
    const formerRoom = room ? undefined : takeRoomOfClosedTab();
    let answer = await requestSeat({ ...request, room: room ?? formerRoom });
    if (formerRoom && typeof answer === "string") answer = await requestSeat(request);
    // A name that the page itself suggested must not cost a guest a second click.
    if (answer === "name_reserved" && isSuggestion(name)) {
      this.identity.change({ name: `${name} ${Math.floor(10 + 990 * Math.random())}` });
      answer = await requestSeat({ ...request, name: this.identity.name });
    }
    if (typeof answer !== "string") return this.startGame(answer, options);
    this.showRefusal(answer);
  }

  async playGrid(mode: GridMode): Promise<void> {
    const core = await GridCore.create(this.module);
    if (this.phase.name === "menu")
      this.enter({ name: "grid", gridSession: new GridSession(core, mode) });
  }

  async playAlone(): Promise<void> {
    if (this.phase.name !== "menu") return;
    this.identity.keep();
    this.enter({ name: "joining" });
    const name = this.login.account?.name ?? this.identity.name;
    await this.startGame({ name, skin: this.skinChoice.skin, mode: "free", powerUps: false }, {});
  }

  leave(): void {
    this.game?.leave();
    forgetSeat();
    this.enter({ name: "menu", refusal: null });
  }

  // A forgotten tab would otherwise hold its seat, and keep its room running, for ever.
  private stopWatching(): void {
    if (this.game?.state.mode !== "watching" || this.game.alone) return;
    this.game.leave();
    this.end("idle");
  }

  /** A tab that was reloaded during an outage goes back to its seat with no click. */
  private followConnectivity(): void {
    const resumes = this.connectivity.state === "back" && this.phase.name === "menu" && loadSeat();
    if (resumes) this.goOnline();
    else this.onChange();
  }

  private followLogin(): void {
    const { account } = this.login;
    // The browser keeps it too, for playing offline.
    if (account) this.identity.change({ skin: account.skin });
    // After a log-out, the account's name would be refused.
    const { own_names } = this.login.server;
    const taken = account?.name === this.identity.name.trim();
    if (taken || (this.ownNames && !own_names)) this.identity.suggest(own_names);
    this.ownNames = own_names;
    this.enter(this.phase);
  }

  private invite(code: string | null): void {
    this.invitation = code;
    putCodeInAddress(code);
  }

  private seatRequest(name: string, room?: string, watch?: boolean): SeatRequest {
    const owner_key = room && this.ownerKeys.find(room);
    return { name, skin: this.skinChoice.forJoining, room, owner_key, watch };
  }

  private showRefusal(refusal: Refusal): void {
    if (refusal === "room_not_found" || refusal === "kicked") this.invite(null);
    this.enter({ name: "menu", refusal });
    // The host may have changed the terms.
    this.login.refresh();
  }

  private async startGame(seat: Seat | SoloGame, options: JoinOptions): Promise<void> {
    const game: Game = new Game(await Core.create(this.module), seat, this.effects, {
      changed: () => {
        if (game.seat) savePlaying(game.playing);
        this.onChange();
      },
      seated: () => {
        markUpToDate();
        this.serverEvents.resume();
      },
      seatChanged: () => this.enter(this.phase),
      replaceSeat: (lost) => this.replaceSeat(game, lost),
      playCue: this.playCue,
      ended: (ending) => this.end(ending),
    });
    game.playing = !options.watch;
    if (game.seat) savePlaying(game.playing);
    this.enter({ name: "game", game, justCreated: options.justCreated ?? false });
  }

  /** Joins the same room again. If that was a public room and is gone, any other will do. */
  private async replaceSeat(game: Game, { name, room }: Seat): Promise<Seat | null> {
    if (game !== this.game) return null;
    let answer = await requestSeat(this.seatRequest(name, room, !game.playing));
    if (answer === "room_not_found" && this.invitation === null) {
      answer = await requestSeat(this.seatRequest(name, undefined, !game.playing));
    }
    if (typeof answer !== "string") return answer;
    if (isTransient(answer) || game !== this.game) return null;
    game.leave();
    forgetSeat();
    if (answer === "room_not_found") this.end("room_gone");
    else this.showRefusal(answer);
    return null;
  }

  private end(ending: Ending): void {
    if (ending === "outdated" && reloadForUpdate(this.game?.seat ?? null)) return;
    if (ending === "room_lost") {
      const watch = this.game?.state.mode === "watching";
      this.invite(null);
      this.phase = { name: "menu", refusal: null };
      forgetSeat();
      this.join({ watch });
      return;
    }
    if (CHANGES_RIGHTS.includes(ending)) this.login.refresh();
    forgetSeat();
    this.enter({ name: "ended", ending, details: this.game?.state.dismissal });
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    const seat = this.game?.seat;
    if (seat) saveSeat(seat, this.invitation);
    this.serverEvents.setUrl(seat?.socket ?? "");
    this.onChange();
  }
}
