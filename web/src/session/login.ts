// Who is logged in at this page, and all that they can ask of their account.

import type { GameRecord } from "../api/records";
import { callApi, type Method, type Refusal, type SanctionDetails } from "../api/request";
import type { UsualRules } from "../api/rooms";
import { Stored } from "../browser/storage";
import type { ModeKey } from "../core/events";
import type { Skin } from "../core/skin";

export interface Account {
  id: string;
  name: string;
  skin: Skin;
  hides_status: boolean;
  admin: boolean;
  has_recovery_code: boolean;
  record: GameRecord;
}

/** The account that this browser is logged in to, while it may not be used. */
export interface Suspension extends SanctionDetails {
  name: string;
}

/** What the host allows, and has to say. */
export interface ServerPolicy {
  chat: "everyone" | "accounts" | "off";
  /** False while this browser has yet to give the join code. */
  admitted: boolean;
  guests: boolean;
  sign_ups: boolean;
  own_names: boolean;
  own_rooms: boolean;
  /** Those that it has public rooms of. */
  modes: ModeKey[];
  power_ups: boolean;
  room_rules: UsualRules;
  result_days: number;
  /** 0 if it keeps none. */
  replay_days: number;
  daily: boolean;
  /** The limits of an event. Null unless this person may create one. */
  events: { seats: number; days: number } | null;
  rules: string;
  privacy: string;
}

/** Until the server has said. */
const ASSUMED: ServerPolicy = {
  chat: "off",
  admitted: true,
  guests: true,
  sign_ups: true,
  own_names: true,
  own_rooms: true,
  modes: [],
  power_ups: false,
  room_rules: {},
  result_days: 0,
  replay_days: 0,
  daily: false,
  events: null,
  rules: "",
  privacy: "",
};

type Hello = ServerPolicy & { account: Account | null; suspension: Suspension | null };
type Typed = Record<string, string>;
type Outcome = Promise<Refusal | null>;

export class Login {
  account: Account | null = null;
  suspension: Suspension | null = null;
  server = ASSUMED;
  /** A new one, until the player has said that it is safe. The server cannot show it again. */
  recoveryCode: string | null = null;

  /** Called when an admin has renamed the account, also while the page was closed. */
  onRenamed = (_name: string): void => {};
  /** Called when this page has made a new account. */
  onCreated = (_id: string): void => {};
  /** The id and name of the account that any tab last saw. */
  private readonly lastSeen = new Stored("localStorage", "account");
  /** Answers may overtake each other, so each has a number and an older one is dropped. */
  private readonly serials = { issued: 0, applied: 0 };

  constructor(private readonly changed: () => void) {
    this.lastSeen.watch(() => this.hasReachedServer && this.refresh());
  }

  get hasReachedServer(): boolean {
    return this.server !== ASSUMED;
  }

  /** Out of the server's reach, it is that of the account that was last logged in. */
  get accountId(): string | undefined {
    return this.hasReachedServer
      ? this.account?.id
      : (this.lastSeen.getObject().id as string | undefined);
  }

  get mayChat(): boolean {
    const { chat } = this.server;
    return chat === "everyone" || (chat === "accounts" && this.account !== null);
  }

  /** The cookie or the login may have changed elsewhere. False if the server is out of reach. */
  async refresh(): Promise<boolean> {
    const serial = ++this.serials.issued;
    const hello = await callApi<Hello>("GET", "hello");
    if (typeof hello === "string") return hello !== "unreachable";
    if (serial < this.serials.applied) return true;
    this.server = hello;
    this.setAccount(hello.account, hello.suspension, serial);
    return true;
  }

  signUp(typed: Typed, skin: Skin): Outcome {
    return this.authenticate("accounts", { ...typed, skin });
  }

  logIn(typed: Typed): Outcome {
    return this.authenticate("login", typed);
  }

  setUp(typed: Typed): Outcome {
    return this.authenticate("setup", typed);
  }

  recover(typed: Typed): Outcome {
    return this.authenticate("recover", typed);
  }

  change(changes: Partial<Pick<Account, "skin" | "hides_status">>): Outcome {
    return this.request<Account>("PATCH", "me", changes, (account) => this.setAccount(account));
  }

  changePassword(typed: Typed): Outcome {
    return this.request("POST", "me/password", typed, () => this.refresh());
  }

  replaceRecoveryCode(typed: Typed): Outcome {
    return this.request<{ recovery_code: string }>("POST", "me/recovery-code", typed, (answer) => {
      this.recoveryCode = answer.recovery_code;
      this.setAccount(this.account && { ...this.account, has_recovery_code: true });
    });
  }

  forgetRecoveryCode(): void {
    this.recoveryCode = null;
    this.changed();
  }

  logOut(everywhere: boolean): Outcome {
    return this.request("POST", "logout", { everywhere }, () => this.setAccount(null));
  }

  deleteAccount(typed: Typed): Outcome {
    return this.request("DELETE", "me", typed, () => this.setAccount(null));
  }

  private async authenticate(path: string, body: object): Outcome {
    const answer = await callApi<Account & { recovery_code?: string }>("POST", path, body);
    if (typeof answer === "string") return answer;
    const { recovery_code, ...account } = answer;
    // Script cannot see the cookie, so only the server can tell whether it comes back.
    const hello = await callApi<Hello>("GET", "hello");
    const kept = typeof hello === "string" || hello.account?.id === account.id;
    this.recoveryCode = recovery_code ?? null;
    if (path === "accounts" || path === "setup") this.onCreated(account.id);
    if (kept) this.setAccount(account);
    else this.changed();
    return kept ? null : "cookie_not_kept";
  }

  private async request<Answer extends object>(
    method: Method,
    path: string,
    body: object,
    then: (answer: Answer) => void,
  ): Outcome {
    const answer = await callApi<Answer>(method, path, body);
    if (answer === "not_logged_in") this.setAccount(null);
    if (typeof answer === "string") return answer;
    then(answer);
    return null;
  }

  private setAccount(
    account: Account | null,
    suspension: Suspension | null = null,
    serial = ++this.serials.issued,
  ): void {
    const before = this.account ?? this.lastSeen.getObject();
    if (this.account && !account) this.recoveryCode = null;
    this.serials.applied = serial;
    this.account = account;
    this.suspension = suspension;
    const known = account ? { id: account.id, name: account.name } : suspension && {};
    this.lastSeen.set(known && JSON.stringify(known));
    if (account && account.id === before.id && account.name !== before.name) {
      this.onRenamed(account.name);
    }
    this.changed();
  }
}
