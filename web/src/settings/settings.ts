// The player's settings: kept in the browser, and told to whoever depends on them.
import { useLayoutEffect, useState } from "preact/hooks";
import { Stored } from "../browser/storage";
import { defaultSettings, parseChoices, type Settings } from "./values";

class SettingsStore {
  private readonly stored = new Stored("localStorage", "settings");
  private readonly lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly listeners = new Set<(value: Settings) => void>();
  /** Only what the player has chosen is kept, so that the rest follows the system. */
  private chosen = parseChoices(this.stored.get());
  value = this.resolve();

  constructor() {
    this.lessMotion.addEventListener("change", () => this.publish());
    this.stored.watch(() => this.readStored(this.chosen.language));
  }

  change(choices: Partial<Settings>): void {
    this.stored.merge(choices);
    this.readStored(choices.language ?? this.chosen.language);
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (value: Settings) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The language stays the one whose texts this tab has loaded. */
  private readStored(language: Settings["language"] = "auto"): void {
    this.chosen = { ...parseChoices(this.stored.get()), language };
    this.publish();
  }

  private resolve(): Settings {
    return { ...defaultSettings(this.lessMotion.matches), ...this.chosen };
  }

  private publish(): void {
    this.value = this.resolve();
    for (const listener of this.listeners) listener(this.value);
  }
}

export const settings = new SettingsStore();

export function useSettings(): Settings {
  const [value, setValue] = useState(settings.value);
  useLayoutEffect(() => settings.subscribe(setValue), []);
  return value;
}
