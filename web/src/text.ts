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
  document.documentElement.dir = dir();
}

export function shownName({ name }: Badge): string {
  return name || t("snake.unnamed");
}

/** Whole seconds as minutes and seconds. */
export function shownDuration(seconds: number): string {
  return t("format.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
