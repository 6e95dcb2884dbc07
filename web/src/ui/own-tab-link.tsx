// The way out of another site's frame.
import { t } from "i18next";
import type { JSX } from "preact";
import { isFramed } from "../browser/frame";

export function OwnTabLink(): JSX.Element | null {
  if (!isFramed) return null;
  return (
    <a class="own-tab" href={location.href} target="_blank" rel="noopener">
      {t("site.own_tab")}
    </a>
  );
}
