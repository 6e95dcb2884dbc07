// The session's way to the player's progress. The code that adds it up is fetched when first needed.
import type { Login } from "./login";
import { addToOutbox, type Figures, GUEST, guestProgress, outbox } from "./progress-outbox";
import type { ProgressStore } from "./progress-store";

export class ProgressLink {
  private store: Promise<ProgressStore> | null = null;
  /** The additions that this page has made, and has yet to count as gains. */
  readonly fresh = new Set<string>();

  constructor(private readonly login: Login) {
    login.onCreated = (id) => this.moveGuestInto(id);
  }

  get owner(): string {
    return this.login.accountId ?? GUEST;
  }

  add(figures: Figures): void {
    this.fresh.add(addToOutbox(this.owner, figures));
    this.sync();
  }

  /** Rejects if its code cannot be fetched. What is in the outbox then waits. */
  open(): Promise<ProgressStore> {
    this.store ??= import("./progress-store").then(
      ({ ProgressStore }) => new ProgressStore(this),
      (error) => {
        this.store = null;
        throw error;
      },
    );
    return this.store;
  }

  /** Call when the login has changed, or the server is back. */
  follow(): void {
    if (this.store || outbox.get()?.includes(`"${this.owner}"`)) this.sync();
  }

  private sync(): void {
    this.open().then(
      (store) => store.sync(),
      () => {},
    );
  }

  private moveGuestInto(account: string): void {
    outbox.set((outbox.get() ?? "{}").replaceAll(`"owner":"${GUEST}"`, `"owner":"${account}"`));
    if (guestProgress.get()) addToOutbox(account, guestProgress.getObject() as unknown as Figures);
    guestProgress.set(null);
  }
}
