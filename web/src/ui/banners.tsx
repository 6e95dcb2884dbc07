// Over whatever is on the screen: an announcement, the news of a mute, and that the link is down.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Notice } from "../session/news";
import { Because } from "./answer";

interface Props {
  notice: Notice | null;
  reconnecting: boolean;
}

export function Banners({ notice, reconnecting }: Props): JSX.Element {
  return (
    <div class="banners">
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
      <div role="status">{reconnecting && <p class="toast">{t("link.reconnecting")}</p>}</div>
    </div>
  );
}
