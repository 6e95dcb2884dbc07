// Numbers, times and names as the player's language shows them.
import { t } from "i18next";
import type en from "../locales/en.json";

type Formats = Record<"number" | "brief" | "ratio", Intl.NumberFormat>;

function formatsFor(language: string): Formats {
  return {
    number: new Intl.NumberFormat(language),
    brief: new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 }),
    ratio: new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  };
}

let formats = formatsFor("en");

export function setFormatLocale(language: string): void {
  formats = formatsFor(language);
  labels.clear();
}

const labels = new Map<Label, string>();
type Label =
  | "snake.bot"
  | "snake.account"
  | "snake.unnamed"
  | "menu.settings"
  | "chat.title"
  | "chat.unread"
  | "chat.channels.global"
  | `feed.${"title" | "kill" | "own_kill" | "joined" | "left"}`
  | "records.kd"
  | `hud.${Exclude<keyof typeof en.hud, "rank" | "ping">}`;

/** As `t`, for the texts that are asked for again and again during play. */
export function label(key: Label): string {
  return labels.get(key) ?? (labels.set(key, t(key)).get(key) as string);
}

/** For the many figures that change often, which a text's interpolation would be slow for. */
export function formatNumber(value: number): string {
  return formats.number.format(value);
}

/** Such as 1.2K. */
export function formatCompact(value: number): string {
  return formats.brief.format(value);
}

export function formatRatio(value: number): string {
  return formats.ratio.format(value);
}

export function displayName({ name }: { name: string }): string {
  return name || label("snake.unnamed");
}

/** Whole seconds as minutes and seconds. */
export function formatDuration(seconds: number): string {
  return t("format.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

/** As shownDuration, or in hours and minutes if it is that long. */
export function formatSpan(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return formatDuration(seconds);
  return t("format.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** These take seconds since 1970, as the API gives them. */
export function formatDate(time: number): string {
  return t("format.date", { value: new Date(1000 * time) });
}

export function formatTime(time: number): string {
  return t("format.time", { value: new Date(1000 * time) });
}
