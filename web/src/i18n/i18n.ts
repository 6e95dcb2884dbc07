// Puts i18next, through which every text of the page goes, into the player's language.
import { init } from "i18next";
import type en from "../locales/en.json";
import { cachedTexts, fetchTexts } from "./fetch-texts";
import { setFormatLocale } from "./format";
import { chooseLocale, directionOf, isLanguage, type Language, type Locale } from "./languages";
import { i18nextOptions, type Texts } from "./options";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

async function applyLanguage({ language, tag }: Locale, texts: Texts): Promise<void> {
  await init(i18nextOptions(tag, texts));
  setFormatLocale(tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOf(language);
}

/** Rejects only if no language at all is to be had. */
export async function initI18n(chosen: Language | "auto"): Promise<void> {
  const locale = chooseLocale(chosen, navigator.languages);
  try {
    await applyLanguage(locale, await fetchTexts(locale.language));
  } catch {
    const { language, texts } = (await cachedTexts()) ?? { language: "en" };
    const other = chooseLocale(isLanguage(language) ? language : "en", navigator.languages);
    await applyLanguage(other, texts ?? (await fetchTexts("en")));
  }
}

let latestRequest = 0;

/** False, and no change, if that language cannot be fetched. */
export async function switchLanguage(
  language: Language | "auto",
  onSwitched: () => void,
): Promise<boolean> {
  const request = ++latestRequest;
  const locale = chooseLocale(language, navigator.languages);
  const texts = await fetchTexts(locale.language, () => request === latestRequest).catch(
    () => null,
  );
  // Arrow keys in the picker pass through many, whose files come in any order.
  if (request !== latestRequest) return true;
  if (!texts) return false;
  await applyLanguage(locale, texts);
  onSwitched();
  return true;
}
