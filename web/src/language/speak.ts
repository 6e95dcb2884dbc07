// Puts i18next, through which every text of the page goes, into the player's language.
import { init } from "i18next";
import type en from "../locales/en.json";
import { settings } from "../settings/settings";
import { formatIn } from "../text";
import { fetchTexts, keptTexts } from "./fetch-texts";
import { chooseLocale, directionOf, isLanguage, type Language, type Locale } from "./languages";
import { i18nextOptions, type Texts } from "./options";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

async function speak({ language, tag }: Locale, texts: Texts): Promise<void> {
  await init(i18nextOptions(tag, texts));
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
