// Starts i18next, through which every text of the page goes, and types its keys.
import { dir, init, t } from "i18next";
import type { Badge } from "./core/events";
import en from "./locales/en.json";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export async function startText(): Promise<void> {
  await init({
    lng: "en",
    resources: { en: { translation: en } },
    // Texts only ever become text nodes or canvas text, so escaping would show as "&amp;".
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  });
  numbers = new Intl.NumberFormat("en");
  document.documentElement.dir = dir();
}

let numbers = new Intl.NumberFormat();

/** For the many figures that change often, which a text's interpolation would be slow for. */
export function shownNumber(value: number): string {
  return numbers.format(value);
}

export function shownName({ name }: Badge): string {
  return name || t("snake.unnamed");
}

/** Whole seconds as minutes and seconds. */
export function shownDuration(seconds: number): string {
  return t("format.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
