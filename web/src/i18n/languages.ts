// Coil's languages, and which of them a browser's preferences select.

/** Each by its own name, which is how someone who reads no other finds it. */
export const LANGUAGES = {
  id: "Bahasa Indonesia",
  ms: "Bahasa Melayu",
  cs: "Čeština",
  de: "Deutsch",
  en: "English",
  es: "Español",
  fil: "Filipino",
  fr: "Français",
  ha: "Hausa",
  ig: "Igbo",
  it: "Italiano",
  sw: "Kiswahili",
  hu: "Magyar",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  ro: "Română",
  fi: "Suomi",
  sv: "Svenska",
  vi: "Tiếng Việt",
  tr: "Türkçe",
  yo: "Yorùbá",
  el: "Ελληνικά",
  ru: "Русский",
  uk: "Українська",
  ur: "اردو",
  ar: "العربية",
  fa: "فارسی",
  hi: "हिन्दी",
  bn: "বাংলা",
  th: "ไทย",
  ko: "한국어",
  ja: "日本語",
  zh: "简体中文",
  "zh-Hant": "繁體中文",
} as const;

export type Language = keyof typeof LANGUAGES;

export interface Locale {
  language: Language;
  /** With the browser's region, if it has one for this language: for numbers and dates. */
  tag: string;
}

export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && Object.hasOwn(LANGUAGES, value);
}

export function directionOf(language: Language): "ltr" | "rtl" {
  return ["ar", "fa", "ur"].includes(language) ? "rtl" : "ltr";
}

/** Intl knows that tl is fil, and in which script each region writes Chinese. */
function localeOf(preference: string): Locale[] {
  try {
    const locale = new Intl.Locale(preference);
    const { language, script } = locale.maximize();
    const code = language === "zh" && script === "Hant" ? "zh-Hant" : language;
    return isLanguage(code) ? [{ language: code, tag: locale.baseName }] : [];
  } catch {
    // Such as en_US, or C, which some systems pass on.
    return [];
  }
}

export function chooseLocale(chosen: Language | "auto", preferences: readonly string[]): Locale {
  const known = preferences.flatMap(localeOf);
  const language = chosen === "auto" ? (known[0]?.language ?? "en") : chosen;
  return known.find((locale) => locale.language === language) ?? { language, tag: language };
}
