// A room's code, and its link: to copy, to scan, or to put on a projector.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { findRoom, type Room } from "../api/rooms";
import type { Member } from "../core/events";
import { Refused } from "../ui/answer";
import { CopyField } from "../ui/copy-field";
import { Sheet } from "../ui/sheet";
import { SnakeName } from "../ui/snake-name";
import { Podium } from "./podium";
import { QrCode } from "./qr-code";

interface Props {
  code: string;
  /** Whether the server can be reached. The link is asked for again each time that it is back. */
  connected: boolean;
  members: Member[];
  /** Null unless a round has just ended. */
  podium: Member[] | null;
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

function Projector({ code, members, podium, link }: Props & { link: string }): JSX.Element {
  return (
    <div class="projector">
      {podium ? <Podium title={t("round.over")} places={podium} /> : <QrCode link={link} />}
      <div>
        <p class="note">{t("invite.scan")}</p>
        <p class="address" dir="ltr" translate={false}>
          {link}
        </p>
        <p class="note">{t("invite.code")}</p>
        <p class="code" translate={false}>
          {code}
        </p>
        <ul>
          {members.map((member) => (
            <li key={member.id}>
              <SnakeName badge={member} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function Invite(props: Props): JSX.Element {
  const { code, connected } = props;
  const [room, setRoom] = useState<Room | Refusal | null>(null);
  const [projected, setProjected] = useState(false);
  useEffect(() => {
    if (connected) findRoom(code).then(setRoom);
  }, [code, connected]);

  // Null if the room has no link that others could use.
  const link = typeof room === "string" ? undefined : room?.link;
  return (
    <>
      <div class="scan">
        <div class="stack">
          <p>
            <span class="note">{t("invite.code")}</span>
            <b class="code" translate={false}>
              {code}
            </b>
          </p>
          {link && (
            <button type="button" onClick={() => setProjected(true)}>
              {t("invite.project")}
            </button>
          )}
        </div>
        {link && <QrCode link={link} />}
      </div>
      {typeof room === "string" && <Refused refusal={room} />}
      {link === null && <Unreachable />}
      {link && <CopyField label={t("invite.link")} value={link} about={t("invite.about")} />}
      {link && projected && (
        <Sheet title={t("invite.join_here")} size="whole" onClose={() => setProjected(false)}>
          <Projector {...props} link={link} />
        </Sheet>
      )}
    </>
  );
}
