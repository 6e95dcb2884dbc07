// The profiles of the snakes in view, kept up to date from a core's events.
import type { CoreEvent, Profile } from "../core/events";

/** What the picture must be told besides the scene. */
export interface Effects {
  burst(key: number): void;
  cut(): void;
}

export class VisibleSnakes {
  readonly roster = new Map<number, Profile>();

  constructor(private readonly effects: Effects) {}

  handleEvent(event: CoreEvent): void {
    switch (event.type) {
      case "appear":
        this.roster.set(event.key, event);
        break;
      case "disappear":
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
