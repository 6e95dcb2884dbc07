// Puts i18next, through which every text of the page goes, into the player's language.
import { init } from "i18next";
import type en from "../locales/en.json";
import { settings } from "../settings/settings";
import { formatIn } from "../text";
import { fetchTexts, keptTexts, type Texts } from "./fetch-texts";
import { chooseLocale, directionOf, isLanguage, type Language, type Locale } from "./languages";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** A browser that lacks a language's plural rules uses another's, and may ask for any form. */
function fillPlurals(texts: Texts, forms: string[]): Texts {
  for (const [key, text] of Object.entries(texts)) {
    if (typeof text !== "string") fillPlurals(text, forms);
    else if (key.endsWith("_other")) {
      for (const form of forms) texts[key.replace(/other$/, form)] ??= text;
    }
  }
  return texts;
}

async function speak({ language, tag }: Locale, texts: Texts): Promise<void> {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  await init({
    lng: tag,
    load: "currentOnly",
    resources: { [tag]: { translation: fillPlurals(texts, forms) } },
    // Texts only ever become text nodes or canvas text, so escaping would show as "&amp;".
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  });
  formatIn(tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOf(language);
}

/** Rejects only if no language at all is to be had. */
export async function startText(): Promise<void> {
  const locale = chooseLocale(settings.value.language, navigator.languages);
  try {
    await speak(locale, await fetchTexts(locale.language));
  } catch {
    const { language, texts } = (await keptTexts()) ?? { language: "en" };
    const other = chooseLocale(isLanguage(language) ? language : "en", navigator.languages);
    await speak(other, texts ?? (await fetchTexts("en")));
  }
}

let latestWish = 0;

/** False, and no change, if that language cannot be fetched. */
export async function switchLanguage(language: Language | "auto"): Promise<boolean> {
  const wish = ++latestWish;
  const locale = chooseLocale(language, navigator.languages);
  const texts = await fetchTexts(locale.language, () => wish === latestWish).catch(() => null);
  // Arrow keys in the picker pass through many, whose files come in any order.
  if (wish !== latestWish) return true;
  if (!texts) return false;
  await speak(locale, texts);
  settings.change({ language });
  return true;
}
