// Over whatever is on the screen: an announcement, a mute, and that the link is down.
import { t } from "i18next";
import type { JSX } from "preact";
import type { LinkStatus } from "../session/link";
import type { Notice, ServerEvents } from "../session/server-events";
import { SanctionNote } from "../ui/answer";
import { IconButton } from "../ui/icons";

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
          {t("refusal.muted")} <SanctionNote details={notice} />
        </p>
      );
  }
}

export function Banners({
  serverEvents,
  link,
}: {
  serverEvents: ServerEvents;
  link: LinkStatus;
}): JSX.Element {
  return (
    <div class="banners">
      <div aria-live="assertive">
        {serverEvents.notice && (
          <div class="banner">
            <NoticeText notice={serverEvents.notice} />
            <IconButton
              icon="close"
              label={t("notice.dismiss")}
              onClick={() => serverEvents.dismiss()}
            />
          </div>
        )}
      </div>
      <div role="status">
        {(link === "reconnecting" || link === "restarting") && (
          <p class="toast">{t(`link.${link}`)}</p>
        )}
      </div>
    </div>
  );
}
