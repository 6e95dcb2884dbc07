// Starts i18next, through which every text of the page goes, and types its keys.
import { dir, init, t } from "i18next";
import type { Badge } from "./core/events";
import en from "./locales/en.json";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

function formatsFor(language: string) {
  return {
    number: new Intl.NumberFormat(language),
    brief: new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 }),
    ratio: new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  };
}

let formats = formatsFor("en");

export async function startText(): Promise<void> {
  await init({
    lng: "en",
    resources: { en: { translation: en } },
    // Texts only ever become text nodes or canvas text, so escaping would show as "&amp;".
    interpolation: { escapeValue: false },
    showSupportNotice: false,
  });
  labels.clear();
  formats = formatsFor(document.documentElement.lang);
  document.documentElement.dir = dir();
}

const labels = new Map<Label, string>();
type Label =
  | "snake.bot"
  | "snake.account"
  | "menu.settings"
  | "chat.title"
  | "chat.channels.global"
  | "feed.title"
  | "records.kd"
  | `hud.${Exclude<keyof typeof en.hud, "rank" | "ping">}`;

/** As `t`, for the texts that are asked for again and again during play. */
export function label(key: Label): string {
  return labels.get(key) ?? (labels.set(key, t(key)).get(key) as string);
}

/** For the many figures that change often, which a text's interpolation would be slow for. */
export function shownNumber(value: number): string {
  return formats.number.format(value);
}

/** Such as 1.2K. */
export function shownBriefly(value: number): string {
  return formats.brief.format(value);
}

export function shownRatio(value: number): string {
  return formats.ratio.format(value);
}

export function shownName({ name }: Pick<Badge, "name">): string {
  return name || t("snake.unnamed");
}

/** Whole seconds as minutes and seconds. */
export function shownDuration(seconds: number): string {
  return t("format.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

/** As shownDuration, or in hours and minutes if it is that long. */
export function shownSpan(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return shownDuration(seconds);
  return t("format.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** These take seconds since 1970, as the API gives them. */
export function shownDate(time: number): string {
  return t("format.date", { value: new Date(1000 * time) });
}

export function shownTime(time: number): string {
  return t("format.time", { value: new Date(1000 * time) });
}
