// Fetches one language's texts. The last that was used is kept, for when there is no network.

import { cacheOnly, languageOfFile, openLanguageCache } from "./language-cache";
import type { Language } from "./languages";
import type { Texts } from "./options";

const URLS = import.meta.glob<string>("../locales/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Rejects if they are neither kept nor to be had. */
export async function fetchTexts(
  language: Language,
  isStillWanted = (): boolean => true,
): Promise<Texts> {
  const url = URLS[`../locales/${language}.json`];
  const cache = await openLanguageCache();
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept.json();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const texts = await response.clone().json();
  if (cache && isStillWanted()) await cacheOnly(cache, response).catch(() => {});
  return texts;
}

/** Whichever language was last used, of whichever release. */
export async function cachedTexts(): Promise<{ language: string; texts: Texts } | null> {
  const [kept] = (await (await openLanguageCache())?.matchAll()) ?? [];
  const language = kept && languageOfFile(kept.url);
  return language ? { language, texts: await kept.json() } : null;
}
