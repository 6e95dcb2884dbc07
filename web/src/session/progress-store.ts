// The player's progress: a guest's in the browser, and an account's on the server.
import { callApi } from "../api/request";
import { Stored } from "../browser/storage";
import { type Progress, readProgress, withAddition } from "./progress-figures";
import { type Addition, GUEST, guestProgress, outbox } from "./progress-outbox";

/** What the games since the last game-over screen have changed. */
export interface Gains {
  before: Progress;
  after: Progress;
}

interface Saved {
  revision: number;
  progress: unknown;
}

/** The account's, as the server last gave it, for when the server is out of reach. */
const lastFetched = new Stored("localStorage", "account-progress");

/** Another device may save between a read and a write. */
const TRIES = 3;

export class ProgressStore {
  /** With all that is still in the outbox. Null until the first sync. */
  progress: Progress | null = null;
  gains: Gains | null = null;
  readonly listeners = new Set<() => void>();
  private syncing = Promise.resolve();
  private owner = "";
  private gainsSeen = false;

  constructor(private readonly player: { owner: string; fresh: Set<string> }) {}

  /** Reads the progress, adds what is in the outbox, and saves it. */
  sync(): Promise<void> {
    this.syncing = this.syncing.then(async () => {
      const { owner } = this.player;
      if (owner !== this.owner) this.gains = null;
      this.owner = owner;
      if (owner === GUEST) this.syncGuest();
      else for (let tries = TRIES; tries > 0 && !(await this.syncAccount(owner)); tries--);
    });
    return this.syncing;
  }

  /** The gains have been shown, so the next life or round starts new ones. */
  noteGainsSeen(): void {
    this.gainsSeen = true;
  }

  private syncGuest(): void {
    lastFetched.set(null);
    const ids = this.addOutbox(guestProgress.getObject(), GUEST);
    if (ids.length > 0) guestProgress.set(JSON.stringify(this.progress));
    forget(ids);
  }

  /** False if it should be tried again at once. */
  private async syncAccount(account: string): Promise<boolean> {
    const saved = await callApi<Saved>("GET", "me/progress");
    if (typeof saved !== "string") lastFetched.set(JSON.stringify({ [account]: saved.progress }));
    const ids = this.addOutbox(lastFetched.getObject()[account], account);
    if (typeof saved === "string" || ids.length === 0) return true;
    const body = { account, revision: saved.revision, progress: this.progress };
    const answer = await callApi<Saved>("PUT", "me/progress", body);
    if (typeof answer === "string") return answer !== "stale_progress";
    lastFetched.set(JSON.stringify({ [account]: answer.progress }));
    forget(ids);
    return true;
  }

  /** Returns the ids of the additions that were the owner's. */
  private addOutbox(stored: unknown, owner: string): string[] {
    let progress = readProgress(stored);
    const all = Object.entries(outbox.getObject()) as [string, Addition | null][];
    const own = all.filter(([, addition]) => addition?.owner === owner);
    for (const [id, addition] of own) {
      const before = progress;
      progress = withAddition(progress, id, addition?.figures);
      if (!this.player.fresh.delete(id)) continue;
      // A saved clip, or the streak of a daily run, adds to the gains that are on screen.
      const { lives, rounds } = addition?.figures.totals ?? {};
      if ((lives || rounds) && this.gainsSeen) this.gains = null;
      this.gainsSeen = false;
      this.gains = { before: this.gains?.before ?? before, after: progress };
    }
    this.progress = progress;
    for (const listener of this.listeners) listener();
    return own.map(([id]) => id);
  }
}

function forget(ids: string[]): void {
  if (ids.length > 0) outbox.merge(Object.fromEntries(ids.map((id) => [id, undefined])));
}
