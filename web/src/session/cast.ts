// Who is in view, kept from a core's events.
import type { CoreEvent, Profile } from "../core/events";

/** What the picture must be told besides the scene. */
export interface Effects {
  burst(key: number): void;
  cut(): void;
}

export class Cast {
  readonly roster = new Map<number, Profile>();

  constructor(private readonly effects: Effects) {}

  hear(event: CoreEvent): void {
    switch (event.type) {
      case "appear":
        this.roster.set(event.key, event);
        break;
      case "go":
        if (event.died) this.effects.burst(event.key);
        this.roster.delete(event.key);
        break;
      case "cut":
        this.roster.clear();
        this.effects.cut();
        break;
    }
  }
}
