// A Vite plugin that adds to each language's file the English for the texts that it lacks. The page
// so fetches one file, and a complete language carries no English.
import type { Plugin } from "vite";
import { directionOf, type Language } from "../../src/i18n/languages";
import { flatten, missingKeys, PLURAL_SUFFIX, readLocale } from "./files";

/** Keeps an English sentence's words and punctuation in order inside right-to-left text. */
function isolated(key: string, text: string): string {
  // Suggestions become players' names, in which the server refuses direction marks.
  return key.startsWith("suggestion.") ? text : `\u2066${text}\u2069`;
}

/** The English goes into the member `english`, by dotted keys and with English plural forms. */
export function withFallback(language: Language, texts: object, englishTexts: object): object {
  const english = flatten(englishTexts);
  const stemOf = (key: string): string => key.replace(PLURAL_SUFFIX, "");
  const missing = new Set(missingKeys(language, flatten(texts), english).map(stemOf));
  if (missing.size === 0) return texts;
  const rightToLeft = directionOf(language) === "rtl";
  const fallback = [...english]
    .filter(([key]) => missing.has(stemOf(key)))
    .map(([key, text]) => [key, rightToLeft ? isolated(key, text) : text]);
  return { ...texts, english: Object.fromEntries(fallback) };
}

export function englishFallback(): Plugin {
  return {
    name: "coil:english-fallback",
    apply: "build",
    enforce: "pre",
    load(id: string): string | null {
      const language = id.match(/\/locales\/([\w-]+)\.json\?url$/)?.[1] as Language | undefined;
      if (!language) return null;
      const source = JSON.stringify(withFallback(language, readLocale(language), readLocale("en")));
      const asset = this.emitFile({ type: "asset", name: `${language}.json`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
    },
  };
}
