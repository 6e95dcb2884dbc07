// Puts i18next, through which every text of the page goes, into the player's language.
import { init } from "i18next";
import type en from "../locales/en.json";
import { cachedTexts, fetchTexts } from "./fetch-texts";
import { setFormatLocale } from "./format";
import { chooseLocale, directionOf, isLanguage, type Language, type Locale } from "./languages";
import { i18nextOptions, mergeTexts, type Texts } from "./options";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

type FetchTexts = (language: Language) => Promise<Texts>;

let fetchExtraTexts: FetchTexts = async () => ({});

async function withExtraTexts(language: Language, texts: Texts | Promise<Texts>): Promise<Texts> {
  return mergeTexts(...(await Promise.all([texts, fetchExtraTexts(language)])));
}

async function applyLanguage({ language, tag }: Locale, texts: Texts): Promise<void> {
  await init(i18nextOptions(tag, texts));
  setFormatLocale(tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOf(language);
}

/** `extra` fetches texts that the game's own file lacks. Rejects if no language is to be had. */
export async function initI18n(chosen: Language | "auto", extra = fetchExtraTexts): Promise<void> {
  fetchExtraTexts = extra;
  const locale = chooseLocale(chosen, navigator.languages);
  try {
    await applyLanguage(locale, await withExtraTexts(locale.language, fetchTexts(locale.language)));
  } catch {
    const { language, texts } = (await cachedTexts()) ?? { language: "en" };
    const other = chooseLocale(isLanguage(language) ? language : "en", navigator.languages);
    await applyLanguage(other, await withExtraTexts(other.language, texts ?? fetchTexts("en")));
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
  const fetched = fetchTexts(locale.language, () => request === latestRequest);
  const texts = await withExtraTexts(locale.language, fetched).catch(() => null);
  // Arrow keys in the picker pass through many, whose files come in any order.
  if (request !== latestRequest) return true;
  if (!texts) return false;
  await applyLanguage(locale, texts);
  onSwitched();
  return true;
}
