// Who is logged in at this page, and all that they can ask of their account.
import { ask, type Method, type Refusal } from "../ask";
import type { GameRecord } from "../records/api";
import type { Skin } from "../skins/skin";

export interface Account {
  id: string;
  name: string;
  skin: Skin;
  hides_status: boolean;
  admin: boolean;
  has_recovery_code: boolean;
  record: GameRecord;
}

/** What the host allows, and has to say. */
export interface ServerTerms {
  chat: "everyone" | "accounts" | "off";
  /** False while this browser has yet to give the join code. */
  admitted: boolean;
  guests: boolean;
  sign_ups: boolean;
  own_names: boolean;
  own_rooms: boolean;
  rules: string;
  privacy: string;
}

/** Until the server has said. */
const ASSUMED: ServerTerms = {
  chat: "off",
  admitted: true,
  guests: true,
  sign_ups: true,
  own_names: true,
  own_rooms: true,
  rules: "",
  privacy: "",
};

type Typed = Record<string, string>;
type Outcome = Promise<Refusal | null>;

export class Login {
  account: Account | null = null;
  server = ASSUMED;
  /** A new one, until the player has said that it is safe. The server cannot show it again. */
  recoveryCode: string | null = null;

  /** `changed` is told whether it is now another account, or none, than before. */
  constructor(private readonly changed: (switched: boolean) => void) {}

  get mayChat(): boolean {
    const { chat } = this.server;
    return chat === "everyone" || (chat === "accounts" && this.account !== null);
  }

  /** The cookie or the login may have changed elsewhere. False if the server is out of reach. */
  async refresh(): Promise<boolean> {
    const hello = await ask<ServerTerms & { account: Account | null }>("GET", "hello");
    if (typeof hello === "string") return hello !== "unreachable";
    this.server = hello;
    this.become(hello.account);
    return true;
  }

  signUp(typed: Typed, skin: Skin): Outcome {
    return this.enter("accounts", { ...typed, skin });
  }

  logIn(typed: Typed): Outcome {
    return this.enter("login", typed);
  }

  setUp(typed: Typed): Outcome {
    return this.enter("setup", typed);
  }

  recover(typed: Typed): Outcome {
    return this.enter("recover", typed);
  }

  change(changes: Partial<Pick<Account, "skin" | "hides_status">>): Outcome {
    return this.request<Account>("PATCH", "me", changes, (account) => this.become(account));
  }

  changePassword(typed: Typed): Outcome {
    return this.request("POST", "me/password", typed, () => {});
  }

  replaceRecoveryCode(typed: Typed): Outcome {
    return this.request<{ recovery_code: string }>("POST", "me/recovery-code", typed, (answer) => {
      this.recoveryCode = answer.recovery_code;
      this.become(this.account && { ...this.account, has_recovery_code: true });
    });
  }

  forgetRecoveryCode(): void {
    this.recoveryCode = null;
    this.changed(false);
  }

  logOut(everywhere: boolean): Outcome {
    return this.request("POST", "logout", { everywhere }, () => this.become(null));
  }

  deleteAccount(typed: Typed): Outcome {
    return this.request("DELETE", "me", typed, () => this.become(null));
  }

  private enter(path: string, body: object): Outcome {
    return this.request<Account & { recovery_code?: string }>("POST", path, body, (answer) => {
      const { recovery_code, ...account } = answer;
      this.recoveryCode = recovery_code ?? null;
      this.become(account);
    });
  }

  private async request<Answer extends object>(
    method: Method,
    path: string,
    body: object,
    then: (answer: Answer) => void,
  ): Outcome {
    const answer = await ask<Answer>(method, path, body);
    if (answer === "not_logged_in") this.become(null);
    if (typeof answer === "string") return answer;
    then(answer);
    return null;
  }

  private become(account: Account | null): void {
    const switched = account?.id !== this.account?.id;
    this.account = account;
    if (!account) this.recoveryCode = null;
    this.changed(switched);
  }
}
