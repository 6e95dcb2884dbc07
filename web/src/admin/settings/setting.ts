// A setting as the server describes it, and the texts that the console has for it.
import i18next, { t } from "i18next";
import type { SettingFault } from "../../api/request";
import { readTypedNumber, writeTypedNumber } from "./typed-number";

export interface Setting {
  key: string;
  kind: "number" | "choice" | "prose" | "secret" | "text";
  help: string;
  min?: number;
  max?: number;
  whole?: boolean;
  choices?: string[];
  example?: string;
  default: string;
  value: string;
  /** Only if it differs. */
  after_restart?: string;
  layer: "default" | "file" | "admin" | "environment" | "flag";
  place: string;
  edited: boolean;
  fixed: boolean;
  needs_restart: boolean;
}

export const LOGO = "site.logo";

/** People's words, of at most `max` characters. */
export function isLine({ kind, max }: Setting): boolean {
  return kind === "text" && max !== undefined;
}

/** A setting that has no text gets a name from its key: "arena.food_reach" gives "Food reach". */
export function nameOf(key: string): string {
  const words = key.replace(/^arena\./, "").replace(/[._]/g, " ");
  const defaultValue = words.charAt(0).toUpperCase() + words.slice(1);
  return t(`admin.settings.names.${key as "host"}`, { defaultValue });
}

/** A setting that has no text gets the server's help, which is in English. */
export function helpFor({ key, help }: Setting): string {
  return t(`admin.settings.help.${key as "host"}`, { defaultValue: help });
}

export function formatValue({ kind }: Setting, value: string): string {
  if (kind === "number") return writeTypedNumber(value, i18next.language);
  if (kind !== "choice") return value;
  return t([`admin.settings.choices.${value as "true"}`, `friends.levels.${value as "easy"}`], {
    defaultValue: value,
  });
}

/** What its field holds while nothing is typed. A secret is never sent, so its field is empty. */
export function savedText(setting: Setting): string {
  const { kind, value, after_restart = value } = setting;
  if (kind === "secret") return "";
  return kind === "number" ? formatValue(setting, after_restart) : after_restart;
}

export function textToSend({ kind, whole = false }: Setting, typed: string): string {
  return kind === "number" ? readTypedNumber(typed, i18next.language, whole) : typed;
}

function whatIsAllowed(setting: Setting): string {
  const { key, kind, whole, min, max, example } = setting;
  if (isLine(setting)) return t("admin.settings.faults.line", { max });
  if (kind === "number") {
    return t(whole ? "admin.settings.faults.whole" : "admin.settings.faults.number", { min, max });
  }
  if (example) return t("admin.settings.faults.example", { example });
  return t(kind === "choice" || key === LOGO ? "refusal.setting_invalid" : "refusal.text_too_long");
}

export function describeFault({ kind, key, other_key = "" }: SettingFault, all: Setting[]): string {
  const setting = all.find((one) => one.key === key);
  if (!setting) return t("admin.settings.faults.unknown", { name: key });
  const name = nameOf(key);
  if (kind === "too_low" || kind === "too_high") {
    return t(`admin.settings.faults.${kind}`, { name, other: nameOf(other_key) });
  }
  const why = kind === "fixed" ? t("admin.settings.fixed") : whatIsAllowed(setting);
  return t("admin.settings.faults.named", { name, why });
}
