// The host's name, tagline and logo, which the server writes into the page's head.
import { t } from "i18next";

function readMeta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? "";
}

/** Each is empty unless the host has set it. */
export const site = {
  name: readMeta("application-name"),
  tagline: readMeta("coil:tagline"),
  logo: readMeta("coil:logo"),
};

export function siteName(): string {
  return site.name || t("title");
}
