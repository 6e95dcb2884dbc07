// Fetches the console's own texts, which the build keeps out of the file that every player needs.
import type { Language } from "../i18n/languages";
import type { Texts } from "../i18n/options";

const URLS = import.meta.glob<string>("../locales/*.json", {
  query: "?url&admin",
  import: "default",
  eager: true,
});

export async function fetchConsoleTexts(language: Language): Promise<Texts> {
  const response = await fetch(URLS[`../locales/${language}.json`]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
