// Turns a language's file into the options for i18next.
import type { InitOptions } from "i18next";

export type Texts = { [key: string]: string | Texts };

/** Drops blank texts, and fills a missing plural form with the language's "other" form. */
function normalize(texts: Texts, forms: string[]): Texts {
  for (const [key, text] of Object.entries(texts)) {
    if (typeof text !== "string") normalize(text, forms);
    else if (!text.trim()) delete texts[key];
  }
  // A browser that lacks a language's plural rules uses another's, and may ask for any form.
  for (const key of Object.keys(texts).filter((name) => name.endsWith("_other"))) {
    for (const form of forms) texts[key.replace(/other$/, form)] ??= texts[key];
  }
  return texts;
}

/** Of two files of one language, which share no section. */
export function mergeTexts(one: Texts, other: Texts): Texts {
  return { ...one, ...other, english: Object.assign({}, one.english, other.english) };
}

/** The build puts the English for any missing texts into the file's member `english`. */
export function i18nextOptions(tag: string, { english = {}, ...texts }: Texts): InitOptions {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  return {
    lng: tag,
    fallbackLng: "en",
    load: "currentOnly",
    resources: { en: { translation: english }, [tag]: { translation: normalize(texts, forms) } },
    // Texts only ever become text nodes or canvas text, so escaping would show as "&amp;".
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  };
}
