// The player's name and skin, kept in the browser.
import { t } from "i18next";
import { ask } from "../ask";
import { settings } from "../settings/settings";
import { loadSkin, type Skin, saveSkin } from "../skins/skin";
import { Stored } from "../storage";
import { type Traveller, unpackTraveller } from "./travel";

const storedName = new Stored("localStorage", "name");

/** Never `unlike`, so that asking again always changes something. */
function suggestName(unlike = ""): string {
  const pick = (words: string): string => {
    const fresh = words.split(", ").filter((word) => !unlike.includes(word));
    return fresh[Math.floor(Math.random() * fresh.length)] ?? "";
  };
  return t("suggestion.name", {
    adjective: pick(t("suggestion.adjectives")),
    noun: pick(t("suggestion.nouns")),
  });
}

export function isSuggestion(name: string): boolean {
  const nouns = t("suggestion.nouns")
    .split(", ")
    .filter((noun) => name.includes(noun));
  return t("suggestion.adjectives")
    .split(", ")
    .some((adjective) => nouns.some((noun) => t("suggestion.name", { adjective, noun }) === name));
}

export class Identity implements Traveller {
  name = storedName.get() ?? suggestName();
  skin: Skin = loadSkin();

  constructor(private readonly changed: () => void) {
    // Until the player has taken a name, the suggestion follows the language.
    let offered = this.name;
    settings.subscribe(() => {
      if (storedName.get() !== null || this.name !== offered || isSuggestion(offered)) return;
      this.name = offered = suggestName();
      changed();
    });
  }

  change({ name = this.name, skin = this.skin }: Partial<Traveller>): void {
    this.name = name;
    this.skin = skin;
    this.keep();
    this.changed();
  }

  /** Another name: the page's own idea, or else the server's. */
  async suggest(freely: boolean): Promise<void> {
    const offer = freely
      ? { name: suggestName(this.name) }
      : await ask<{ name: string }>("GET", "name");
    if (typeof offer !== "string") this.change(offer);
  }

  keep(): void {
    storedName.set(this.name);
    saveSkin(this.skin);
  }

  /** Takes what another server's page put in the address, and tidies that. False if nothing. */
  adoptFromAddress(): boolean {
    if (!location.hash) return false;
    this.change(unpackTraveller(location.hash));
    history.replaceState(null, "", location.pathname + location.search);
    return true;
  }
}
