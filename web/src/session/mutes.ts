// The senders that this browser's player does not want to hear.
import { Stored } from "../browser/storage";

/** Past this, the one muted longest ago is heard again. */
export const MAX_MUTES = 500;

export class Mutes {
  private readonly stored = new Stored("localStorage", "mutes");
  /** The name that each had when it was muted. */
  names = this.read();

  /** A null name lets the sender be heard again. */
  set(sender: string, name: string | null): void {
    const names = this.read();
    if (name === null) names.delete(sender);
    else names.set(sender, name);
    this.names = new Map([...names].slice(-MAX_MUTES));
    this.stored.set(JSON.stringify(Object.fromEntries(this.names)));
  }

  /** Takes on what other tabs change, and then calls `changed`. */
  followOtherTabs(changed: () => void): void {
    this.stored.watch(() => {
      this.names = this.read();
      changed();
    });
  }

  private read(): Map<string, string> {
    const entries = Object.entries(this.stored.getObject());
    return new Map(entries.map(([sender, name]) => [sender, `${name}`]));
  }
}
