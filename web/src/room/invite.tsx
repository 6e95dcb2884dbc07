// A room's code, and its link: to copy or to scan.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { findRoom } from "../api/rooms";
import type { RoomInfo } from "../core/events";
import { Refused, useLastAnswer } from "../ui/answer";
import { CopyField } from "../ui/copy-field";
import { QrCode } from "./qr-code";

const REFRESH_MS = 60_000;

interface Props {
  room: RoomInfo;
  /** Whether the server can be reached. The link is asked for again each time that it is back. */
  connected: boolean;
}

function Unreachable(): JSX.Element {
  // A line would otherwise break after its hyphens.
  const flag = "--host 0.0.0.0";
  const [before, after] = t("invite.unreachable").split(flag);
  return (
    <p class="warning">
      {before}
      <span class="flag">{flag}</span>
      {after}
    </p>
  );
}

function whoMayJoin({ locked, approval }: RoomInfo): string {
  if (locked) return t("refusal.room_locked");
  return approval ? t("invite.needs_approval") : t("invite.about");
}

export function Invite({ room, connected }: Props): JSX.Element {
  const { code, hideCode } = room;
  const load = useCallback(() => findRoom(code), [code]);
  const { answer, refusal } = useLastAnswer(load, REFRESH_MS, Number(connected));
  // Null if the room has no link that others could use.
  const link = answer?.link;
  return (
    <section class="stack">
      <h3>{t("invite.title")}</h3>
      <div class="scan">
        <p>
          <span class="note">{t("invite.code")}</span>
          {hideCode ? (
            <b>{t("invite.hidden")}</b>
          ) : (
            <b class="code" translate={false}>
              {code}
            </b>
          )}
        </p>
        {link && !hideCode && <QrCode link={link} />}
      </div>
      {connected && !answer && <Refused refusal={refusal} />}
      {link === null && <Unreachable />}
      {(link || (link === null && hideCode)) && (
        <CopyField
          key={whoMayJoin(room)}
          label={t(link ? "invite.link" : "invite.code")}
          value={link ?? code}
          secret={hideCode}
          about={whoMayJoin(room)}
        />
      )}
    </section>
  );
}
