// The page's life cycle: from the menu to a game, through reloads, to its end and back.

import { isTransient, type Refusal, type SanctionDetails } from "../api/request";
import {
  createRoom,
  type DescribedRoom,
  findRoom,
  findRoomOfSeat,
  nodeOf,
  type RoomPlan,
  requestSeat,
  type Seat,
  type SeatRequest,
} from "../api/rooms";
import { Core, type SoloGame } from "../core/core";
import type { ModeKey, Round } from "../core/events";
import type { GridMode } from "../grid/setup";
import { rememberClosedTab, takeRoomOfClosedTab } from "./closed-tab";
import { Connectivity } from "./connectivity";
import { Game } from "./game";
import { isChosenHost, resultsKeyOf, type SoundCue } from "./game-state";
import { rememberResults } from "./hosted-results";
import { Identity, isSuggestion } from "./identity";
import {
  addressWithNode,
  bareInvitation,
  type Invitation,
  invitationTo,
  loadCode,
  saveCode,
} from "./invitation";
import { keepRun, sendKeptRun } from "./kept-run";
import type { Ending } from "./link";
import { Login } from "./login";
import { ModeChoice } from "./mode-choice";
import { OwnerKeys } from "./owner-keys";
import { ProgressLink } from "./progress-link";
import { ServerEvents } from "./server-events";
import { SkinChoice } from "./skin-choice";
import { forgetSeat, loadSeat, savePlaying, saveSeat } from "./stored-seat";
import { markUpToDate, reloadForUpdate } from "./update-reload";
import type { Effects } from "./visible-snakes";

export type Phase =
  | { name: "menu"; refusal: Refusal | null }
  | { name: "joining" }
  | { name: "game"; game: Game; justCreated: boolean }
  | { name: "grid"; mode: GridMode }
  | { name: "ended"; ending: Ending; details?: SanctionDetails | null; resultsKey?: string | null };

export interface JoinOptions {
  /** By default the room of the invitation, or else the server's choice. */
  room?: string;
  /** Of the public room that the server is to choose. By default the menu's. */
  mode?: ModeKey;
  watch?: boolean;
  justCreated?: boolean;
}

const CHANGES_RIGHTS: Ending[] = ["logged_out", "banned", "deleted", "accounts_only"];

const HIDDEN_LIMIT_MS = 15 * 60_000;
/** A host's tab may be behind the projector's for a whole evening. */
const HOSTS_HIDDEN_LIMIT_MS = 6 * 3_600_000;

function whenLongHidden(limitMs: () => number, then: () => void): void {
  let timer = 0;
  document.addEventListener("visibilitychange", () => {
    clearTimeout(timer);
    if (document.hidden) timer = window.setTimeout(then, limitMs());
  });
}

export class Session {
  phase: Phase = { name: "menu", refusal: null };
  /** The room that Play leads to. The page's address holds its code too, unless that is hidden. */
  invitation: Invitation | null = null;
  /** Called after any change here, or in the game's state. */
  onChange = (): void => {};
  readonly identity = new Identity(() => this.onChange());
  readonly login = new Login(() => this.followLogin());
  readonly skinChoice = new SkinChoice(this.identity, this.login, () => this.onChange());
  readonly modeChoice = new ModeChoice(this.login, () => this.onChange());
  readonly progress = new ProgressLink(this.login);
  readonly ownerKeys = new OwnerKeys();
  readonly serverEvents = new ServerEvents(this.login, () => this.onChange());
  readonly connectivity = new Connectivity(
    () => this.login.refresh(),
    () => this.followConnectivity(),
  );
  private ownNames = true;
  private notedRound: Round | null = null;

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
    whenLongHidden(
      () => (this.game && isChosenHost(this.game.state) ? HOSTS_HIDDEN_LIMIT_MS : HIDDEN_LIMIT_MS),
      () => this.stopWatching(),
    );
    addEventListener("pagehide", () => {
      if (this.game?.alone) this.game.endLife();
      const seat = this.game?.state.party === null && this.game.seat;
      if (seat && nodeOf(seat.socket)) rememberClosedTab(seat.room, this.game?.state.round?.mode);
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
    const code = loadCode();
    const stored = loadSeat();
    const held = stored?.invitation === code ? stored : null;
    const answer = code ? await this.lookUp(code, held?.seat) : null;
    // Only a room that is known to be gone is given up, and an event may be about to be reopened.
    const isGone = answer === "room_not_found" && !(held?.seat.event && nodeOf(held.seat.socket));
    if (typeof answer === "string") {
      this.invite(code && !isGone ? bareInvitation(code) : null);
      this.phase = { name: "menu", refusal: answer };
    } else if (answer) this.invite(invitationTo(answer));

    if (held && !isGone) await this.startGame(held.seat, { watch: !held.playing });
    else forgetSeat();
  }

  /** Makes a room the one that Play leads to, if there is such a room. */
  async accept(code: string): Promise<Refusal | null> {
    const answer = await this.lookUp(code);
    if (typeof answer === "string") return answer;
    this.invite(invitationTo(answer));
    return null;
  }

  /** After the join code. The invitation is looked up first, as its code may have to be hidden. */
  async admit(): Promise<void> {
    await this.goOnline();
    await this.login.refresh();
  }

  decline(): void {
    if (this.phase.name === "joining") return;
    this.invite(null);
    this.leave();
  }

  async create(plan: RoomPlan): Promise<Refusal | null> {
    const answer = await createRoom(plan);
    if (typeof answer === "string") return answer;
    this.ownerKeys.add(answer.id, answer.owner_key, answer.event);
    await this.host(answer);
    return null;
  }

  /** The owner starts as a spectator, so that no snake goes unsteered while the link is shared. */
  host(room: DescribedRoom): Promise<void> {
    this.invite(invitationTo(room));
    return this.join({ watch: true, justCreated: true });
  }

  /** Whether Play leads to the solo arena, as the server has no public rooms of the chosen mode. */
  get playsAlone(): boolean {
    return !this.invitation && !this.login.server.modes.includes(this.modeChoice.mode);
  }

  play(): Promise<void> {
    return this.playsAlone ? this.playAlone() : this.join();
  }

  async join(options: JoinOptions = {}): Promise<void> {
    if (this.phase.name === "joining" || this.game) return;
    if (options.room) this.invite(null);
    this.identity.keep();
    this.enter({ name: "joining" });

    const { name } = this.identity;
    const request = this.seatRequest(name, options);
    const formerRoom = request.room ? undefined : takeRoomOfClosedTab(request.mode);
    let answer = await requestSeat({ ...request, room: request.room ?? formerRoom });
    if (formerRoom && typeof answer === "string") answer = await requestSeat(request);
    // A name that the page itself suggested must not cost a guest a second click.
    if (answer === "name_reserved" && isSuggestion(name)) {
      this.identity.change({ name: `${name} ${Math.floor(10 + 990 * Math.random())}` });
      answer = await requestSeat({ ...request, name: this.identity.name });
    }
    if (typeof answer !== "string") return this.startGame(answer, options);
    this.showRefusal(answer);
  }

  playGrid(mode: GridMode): void {
    if (this.phase.name === "menu") this.enter({ name: "grid", mode });
  }

  /** By default, in the mode that the menu shows. */
  async playAlone(choices: Partial<SoloGame> = {}): Promise<void> {
    if (this.phase.name !== "menu") return;
    this.identity.keep();
    this.enter({ name: "joining" });
    const name = this.login.account?.name ?? this.identity.name;
    const { mode, powerUps } = this.modeChoice;
    await this.startGame({ name, skin: this.skinChoice.skin, mode, powerUps, ...choices }, {});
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
    const refused = this.ownNames && !own_names && !this.identity.isGenerated;
    if (taken || refused) this.identity.suggest(own_names);
    this.ownNames = own_names;
    this.progress.follow();
    if (!this.game) sendKeptRun(this.progress);
    this.enter(this.phase);
  }

  /** A host may change the room's code, name and mode at any time. */
  private followRoom({ seat, state: { room, round } }: Game): void {
    if (!seat || !room || seat !== this.game?.seat) return;
    const { id } = seat;
    const { code, name, hideCode: hidden, event } = room;
    const invitation = { code, id, name, mode: round?.mode ?? null, hidden };
    const isKnown = JSON.stringify(invitation) === JSON.stringify(this.invitation);
    if (isKnown && seat.event === event) return;
    Object.assign(seat, { room: code, event });
    this.invite(invitation);
    saveSeat(seat, code);
  }

  private followResults({ state }: Game): void {
    const { room, round } = state;
    if (!room || !resultsKeyOf(state) || !isChosenHost(state) || round === this.notedRound) return;
    this.notedRound = round;
    rememberResults(room.resultsKey, room.name);
  }

  private invite(invitation: Invitation | null): void {
    this.invitation = invitation;
    saveCode(invitation);
  }

  private lookUp(code: string, seat?: Seat): Promise<DescribedRoom | Refusal> {
    const key = this.ownerKeys.find(seat?.id ?? code);
    return seat ? findRoomOfSeat(seat, { key }) : findRoom(code, { key });
  }

  private seatRequest(name: string, options: JoinOptions): SeatRequest {
    const { room, watch, mode = this.modeChoice.mode } = options;
    const request = { name, skin: this.skinChoice.forJoining, watch };
    if (this.invitation) {
      const { id, code } = this.invitation;
      const owner_key = this.ownerKeys.find(id);
      // The key opens the room by its id, also if a co-host has changed the code meanwhile.
      return { ...request, room: owner_key ? id : code, owner_key };
    }
    if (room) return { ...request, room };
    return { ...request, mode: this.login.server.modes.includes(mode) ? mode : undefined };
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
        this.followRoom(game);
        this.followResults(game);
        keepRun(game);
        this.openStream();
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
      scored: (figures) => this.progress.add(figures),
    });
    game.playing = !options.watch;
    if (game.seat) savePlaying(game.playing);
    this.enter({ name: "game", game, justCreated: options.justCreated ?? false });
  }

  /** Joins the same room again. If that was a public room and is gone, any other will do. */
  private async replaceSeat(game: Game, { name, room }: Seat): Promise<Seat | null> {
    if (game !== this.game) return null;
    const options = { watch: !game.playing, mode: game.state.round?.mode };
    let answer = await requestSeat(this.seatRequest(name, { ...options, room }));
    if (answer === "room_not_found" && this.invitation === null) {
      answer = await requestSeat(this.seatRequest(name, options));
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
    // Otherwise the snake lives on in another tab.
    if (ending !== "replaced") this.game?.endLife();
    if (ending === "room_lost") {
      const watch = this.game?.state.mode === "watching";
      const mode = this.game?.state.round?.mode;
      this.invite(null);
      this.phase = { name: "menu", refusal: null };
      forgetSeat();
      this.join({ watch, mode });
      return;
    }
    if (ending === "closed" && this.invitation) {
      this.ownerKeys.forget(this.invitation.id);
      this.invite(null);
    }
    if (CHANGES_RIGHTS.includes(ending)) this.login.refresh();
    forgetSeat();
    const state = this.game?.state;
    const resultsKey = state && resultsKeyOf(state);
    this.enter({ name: "ended", ending, details: state?.dismissal, resultsKey });
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    const seat = this.game?.seat;
    if (seat) saveSeat(seat, this.invitation?.code ?? null);
    this.openStream();
    this.onChange();
  }

  /** Someone who waits for approval may not yet hear the room. */
  private openStream(): void {
    const seat = this.game?.seat;
    const seating = this.game?.state.seating;
    const waits = seating ? seating.wait === "approval" : seat?.pending;
    if (seat && !waits) this.serverEvents.setUrl(seat.socket, seating?.team);
    else this.serverEvents.setUrl("");
  }
}
