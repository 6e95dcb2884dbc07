// An announcement, or the news that one has been muted, over whatever is on the screen.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Notice } from "../session/news";
import { Because } from "./answer";

export function Banner({ notice }: { notice: Notice | null }): JSX.Element {
  return (
    <div aria-live="assertive">
      {notice?.type === "announcement" && (
        <p key={notice.text} class="banner glitch">
          <small>{t("notice.announcement")}</small>
          <bdi>{notice.text}</bdi>
        </p>
      )}
      {notice?.type === "muted" && (
        <p class="banner">
          {t("refusal.muted")} <Because grounds={notice} />
        </p>
      )}
    </div>
  );
}
