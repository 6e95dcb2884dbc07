// The player's name and skin, kept in the browser.
import { t } from "i18next";
import { callApi } from "../api/request";
import { Stored } from "../browser/storage";
import { parseSkin, randomSkin, type Skin } from "../core/skin";
import { settings } from "../settings/settings";
import { decodeIdentity, type NameAndSkin } from "./server-switch";

const storedName = new Stored("localStorage", "name");
/** The last name that the server suggested. */
const generatedName = new Stored("localStorage", "generated-name");
const storedSkin = new Stored("localStorage", "skin");

/** A newcomer gets a random skin, and keeps it. */
function loadSkin(): Skin {
  const kept = parseSkin(storedSkin.getObject());
  const skin = kept ?? randomSkin();
  if (!kept) storedSkin.set(JSON.stringify(skin));
  return skin;
}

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

export class Identity implements NameAndSkin {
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
    for (const stored of [storedName, storedSkin]) stored.watch(() => this.readStored());
  }

  change({ name, skin }: Partial<NameAndSkin>): void {
    if (name !== undefined) storedName.set(name);
    if (skin) storedSkin.set(JSON.stringify(skin));
    this.readStored();
  }

  /** Another name: the page's own idea, or else the server's. */
  async suggest(freely: boolean): Promise<void> {
    const offer = freely
      ? { name: suggestName(this.name) }
      : await callApi<{ name: string }>("GET", "name");
    if (typeof offer === "string") return;
    if (!freely) generatedName.set(offer.name);
    this.change(offer);
  }

  /** Whether the name will do on a server that allows only its own suggestions. */
  get isGenerated(): boolean {
    return this.name === generatedName.get();
  }

  /** Makes a suggested name the player's own. */
  keep(): void {
    if (storedName.get() === null) storedName.set(this.name);
  }

  /** Takes what another server's page put in the address, and tidies that. False if nothing. */
  adoptFromAddress(): boolean {
    if (!location.hash) return false;
    this.change(decodeIdentity(location.hash));
    history.replaceState(null, "", location.pathname + location.search);
    return true;
  }

  private readStored(): void {
    this.name = storedName.get() ?? this.name;
    this.skin = parseSkin(storedSkin.getObject()) ?? this.skin;
    this.changed();
  }
}
