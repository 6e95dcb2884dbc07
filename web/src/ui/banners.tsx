// Over whatever is on the screen: an announcement, the news of a mute, and that the link is down.
import { t } from "i18next";
import type { JSX } from "preact";
import type { News, Notice } from "../session/news";
import { Because } from "./answer";
import { IconButton } from "./icons";

function NoticeText({ notice }: { notice: Notice }): JSX.Element {
  switch (notice.type) {
    case "announcement":
      return (
        <p key={notice.text} class="glitch">
          <small>{t("notice.announcement")}</small> <bdi>{notice.text}</bdi>
        </p>
      );
    case "renamed":
      return (
        <p>
          <small>{t("notice.renamed")}</small> <bdi>{notice.name}</bdi>
        </p>
      );
    case "muted":
      return (
        <p>
          {t("refusal.muted")} <Because grounds={notice} />
        </p>
      );
  }
}

export function Banners({
  news,
  reconnecting,
}: {
  news: News;
  reconnecting: boolean;
}): JSX.Element {
  return (
    <div class="banners">
      <div aria-live="assertive">
        {news.notice && (
          <div class="banner">
            <NoticeText notice={news.notice} />
            <IconButton icon="close" label={t("notice.dismiss")} onClick={() => news.dismiss()} />
          </div>
        )}
      </div>
      <div role="status">{reconnecting && <p class="toast">{t("link.reconnecting")}</p>}</div>
    </div>
  );
}
