// The mode that Play starts, and whether the solo arena has power-ups. The browser keeps both.
import { MODES } from "@wasm/constants";
import { Stored } from "../browser/storage";
import type { ModeKey } from "../core/events";
import type { Login } from "./login";

/** Until the player chooses, both follow the server's public rooms. */
export class ModeChoice {
  private readonly stored = new Stored("localStorage", "mode");
  private chosen = this.stored.getObject();

  constructor(
    private readonly login: Login,
    private readonly changed: () => void,
  ) {}

  get mode(): ModeKey {
    const known = MODES.find(({ key }) => key === this.chosen.mode);
    return known?.key ?? this.login.server.modes[0] ?? MODES[0].key;
  }

  get powerUps(): boolean {
    return (this.chosen.powerUps ?? this.login.server.power_ups) === true;
  }

  change(choices: { mode?: ModeKey; powerUps?: boolean }): void {
    this.stored.merge(choices);
    this.chosen = { ...this.chosen, ...choices };
    this.changed();
  }
}
