// The senders that this browser's player does not want to hear.
import { Stored } from "../storage";

/** Past this, the one muted longest ago is heard again. */
export const MAX_MUTES = 500;

function parse(text: string | null): [string, string][] {
  try {
    return Object.entries(JSON.parse(text ?? "{}")).map(([sender, name]) => [sender, `${name}`]);
  } catch {
    return [];
  }
}

export class Mutes {
  private readonly stored = new Stored("localStorage", "mutes");
  /** The name that each had when it was muted. */
  readonly names = new Map(parse(this.stored.get()));

  /** A null name lets the sender be heard again. */
  set(sender: string, name: string | null): void {
    if (name === null) this.names.delete(sender);
    else this.names.set(sender, name);
    for (const oldest of [...this.names.keys()].slice(0, -MAX_MUTES)) this.names.delete(oldest);
    this.stored.set(JSON.stringify(Object.fromEntries(this.names)));
  }
}
