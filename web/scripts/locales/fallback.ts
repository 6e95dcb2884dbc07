// Adds to a language's texts the English for those that it lacks. The page so needs no second
// language, and a complete language carries no English.
import { directionOf, type Language } from "../../src/i18n/languages";
import { flatten, missingKeys, PLURAL_SUFFIX } from "./files";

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
