// The skin that the player wears: the account's, which the server keeps, or else the browser's.

import type { Refusal } from "../api/request";
import type { Skin } from "../core/skin";
import type { Identity } from "./identity";
import type { Login } from "./login";

/** The server takes 120 changes of an account a minute. */
const SAVE_GAP_MS = 600;

export class SkinChoice {
  /** Why the account's latest skin was not saved. The player then wears the earlier one. */
  refusal: Refusal | null = null;
  private unsaved: Skin | null = null;
  private saving = false;

  constructor(
    private readonly identity: Identity,
    private readonly login: Login,
    private readonly changed: () => void,
  ) {}

  get skin(): Skin {
    return this.unsaved ?? this.login.account?.skin ?? this.identity.skin;
  }

  /** Nothing if the server has the skin, and perhaps a newer one from another device. */
  get forJoining(): Skin | undefined {
    return this.login.account && !this.unsaved ? undefined : this.skin;
  }

  choose(skin: Skin): void {
    this.refusal = null;
    if (!this.login.account) {
      this.identity.change({ skin });
      return;
    }
    this.unsaved = skin;
    this.changed();
    if (!this.saving) this.save();
  }

  private async save(): Promise<void> {
    this.saving = true;
    while (this.unsaved) {
      const skin = this.unsaved;
      const refusal = await this.login.change({ skin });
      if (this.unsaved === skin) {
        this.unsaved = null;
        this.refusal = refusal;
        this.changed();
      }
      await new Promise((resolve) => setTimeout(resolve, SAVE_GAP_MS));
    }
    this.saving = false;
  }
}
