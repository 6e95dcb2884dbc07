// The page's life cycle: from the menu to a game, through reloads, to its end and back.

import { callApi, type Refusal, type SanctionDetails } from "../api/request";
import { createRoom, findRoom, nodeOf, type RoomPlan, requestSeat, type Seat } from "../api/rooms";
import { Stored } from "../browser/storage";
import { Core } from "../core/core";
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
import type { NameAndSkin } from "./server-switch";
import { SkinChoice } from "./skin-choice";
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

const storedSeat = new Stored("sessionStorage", "seat");
const reloadedForUpdate = new Stored("sessionStorage", "reloaded");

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
    () => this.onChange(),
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
    if (cameFromOtherServer) storedSeat.set(null);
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

    const held = JSON.parse(storedSeat.get() ?? "null");
    if (held?.invitation === this.invitation) await this.startGame(held.seat, false);
    else storedSeat.set(null);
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
    const skin = this.skinChoice.forJoining;
    const owner_key = room && this.ownerKeys.find(room);
    const request = { name, skin, room, owner_key, watch: options.watch };
    const formerRoom = room ? undefined : takeRoomOfClosedTab();
    let answer = await requestSeat({ ...request, room: room ?? formerRoom });
    if (formerRoom && typeof answer === "string") answer = await requestSeat(request);
    // A name that the page itself suggested must not cost a guest a second click.
    if (answer === "name_reserved" && isSuggestion(name)) {
      this.identity.change({ name: `${name} ${Math.floor(10 + 990 * Math.random())}` });
      answer = await requestSeat({ ...request, name: this.identity.name });
    }
    if (typeof answer !== "string") return this.startGame(answer, options.justCreated ?? false);
    if (answer === "room_not_found" || answer === "kicked") this.invite(null);
    this.enter({ name: "menu", refusal: answer });
    // The host may have changed the terms.
    this.login.refresh();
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
    await this.startGame({ name, skin: this.skinChoice.skin }, false);
  }

  leave(): void {
    this.game?.leave();
    storedSeat.set(null);
    this.enter({ name: "menu", refusal: null });
  }

  // A forgotten tab would otherwise hold its seat, and keep its room running, for ever.
  private stopWatching(): void {
    if (this.game?.state.mode !== "watching" || this.game.alone) return;
    this.game.leave();
    this.end("idle");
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

  private async startGame(seat: Seat | NameAndSkin, justCreated: boolean): Promise<void> {
    const game: Game = new Game(await Core.create(this.module), seat, this.effects, {
      changed: () => {
        if (game.state.seating && !game.alone) reloadedForUpdate.set(null);
        this.onChange();
      },
      moved: () => this.enter(this.phase),
      playCue: this.playCue,
      ended: (ending) => this.end(ending),
    });
    this.enter({ name: "game", game, justCreated });
  }

  private end(ending: Ending): void {
    // Without the mark, a page that a cache keeps stale would reload for ever.
    if (ending === "outdated" && !reloadedForUpdate.get() && reloadedForUpdate.set("yes")) {
      // In the middle of a rolling upgrade, only the room's own node is sure to have its page.
      const node = nodeOf(this.game?.seat?.socket ?? "");
      if (node) history.replaceState(null, "", addressWithNode(node));
      location.reload();
      return;
    }
    if (ending === "room_lost") {
      const watch = this.game?.state.mode === "watching";
      this.invite(null);
      this.phase = { name: "menu", refusal: null };
      storedSeat.set(null);
      this.join({ watch });
      return;
    }
    if (CHANGES_RIGHTS.includes(ending)) this.login.refresh();
    storedSeat.set(null);
    this.enter({ name: "ended", ending, details: this.game?.state.dismissal });
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    const seat = this.game?.seat;
    if (seat) storedSeat.set(JSON.stringify({ seat, invitation: this.invitation }));
    this.serverEvents.setUrl(seat?.socket ?? "");
    this.onChange();
  }
}
