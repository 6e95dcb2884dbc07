// The keys to the newest rooms that this browser has created, by the rooms' ids.
import { Stored } from "../browser/storage";

const MAX_KEYS = 20;
/** An event is missing for a moment when its node dies, and its key cannot be had again. */
const EVENT_GONE_MS = 5 * 60_000;

export class OwnerKeys {
  /** As "id:key id:key", newest first. */
  private readonly stored = new Stored("localStorage", "owner-keys");
  /** For each that is an event, since when it has been missing, or 0. */
  private readonly events = new Stored("localStorage", "own-events");

  /** Events come first, as they last for days. */
  get ids(): string[] {
    return this.entries().map(([id]) => id);
  }

  add(id: string, key: string, isEvent: boolean): void {
    if (isEvent) this.events.merge({ [id]: 0 });
    this.save([[id, key], ...this.entries().slice(0, MAX_KEYS - 1)]);
  }

  find(id: string): string | undefined {
    return this.entries().find(([known]) => known === id)?.[1];
  }

  forget(id: string): void {
    this.save(this.entries().filter(([known]) => known !== id));
    this.events.merge({ [id]: undefined });
  }

  /** Call with each answer of the server about whether the room exists. */
  noteLookup(id: string, found: boolean): void {
    const missingSince = this.events.getObject()[id];
    if (typeof missingSince !== "number") {
      if (!found) this.forget(id);
    } else if (found || missingSince === 0) this.events.merge({ [id]: found ? 0 : Date.now() });
    else if (Date.now() - missingSince > EVENT_GONE_MS) this.forget(id);
  }

  private entries(): string[][] {
    const events = this.events.getObject();
    const entries = (this.stored.get()?.match(/\S+/g) ?? []).map((entry) => entry.split(":"));
    return entries.sort(([one], [other]) => Number(other in events) - Number(one in events));
  }

  private save(entries: string[][]): void {
    this.stored.set(entries.map((entry) => entry.join(":")).join(" "));
  }
}
