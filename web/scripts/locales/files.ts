// Reads the language files, and finds which of the English texts a language lacks.
import { readFileSync } from "node:fs";

/** Texts by their dotted keys, such as "menu.name" or "skin.swatches.0". */
export type FlatTexts = Map<string, string>;

export const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

export function readLocale(language: string): object {
  const file = new URL(`../../src/locales/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** A blank text is left out, so that it counts as missing. */
export function flatten(texts: object, prefix = ""): FlatTexts {
  return new Map(
    Object.entries(texts).flatMap(([key, value]): [string, string][] => {
      if (typeof value !== "string") return [...flatten(value, `${prefix}${key}.`)];
      return value.trim() ? [[prefix + key, value]] : [];
    }),
  );
}

/** The keys of a complete translation: the English ones, with the language's own plural forms. */
export function requiredKeys(language: string, english: FlatTexts): string[] {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const stems = new Set([...english.keys()].map((key) => key.replace(PLURAL_SUFFIX, "")));
  return [...stems].flatMap((stem) =>
    english.has(stem) ? stem : forms.map((form) => `${stem}_${form}`),
  );
}

export function missingKeys(language: string, texts: FlatTexts, english: FlatTexts): string[] {
  return requiredKeys(language, english).filter((key) => !texts.has(key));
}
