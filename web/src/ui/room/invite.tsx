// A room's link: to copy, to scan, or to put on a projector.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../ask";
import type { Member } from "../../core/events";
import { findRoom, type Room } from "../../session/api";
import { Refused } from "../answer";
import { CopyField } from "../copy-field";
import { Sheet } from "../sheet";
import { SnakeName } from "../snake-name";
import { QrCode } from "./qr-code";

interface Props {
  code: string;
  members: Member[];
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

function Projector({ code, members, link }: Props & { link: string }): JSX.Element {
  return (
    <div class="projector">
      <QrCode link={link} />
      <div>
        <p class="note">{t("invite.scan")}</p>
        <p class="address" dir="ltr">
          {link}
        </p>
        <p class="note">{t("invite.code")}</p>
        <p class="code">{code}</p>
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

export function Invite({ code, members }: Props): JSX.Element | null {
  const [room, setRoom] = useState<Room | Refusal | null>(null);
  const [projected, setProjected] = useState(false);
  useEffect(() => {
    findRoom(code).then(setRoom);
  }, [code]);

  if (room === null) return null;
  if (typeof room === "string") return <Refused refusal={room} />;
  if (room.link === null) return <Unreachable />;
  return (
    <>
      <CopyField label={t("invite.link")} value={room.link} about={t("invite.about")} />
      <div class="scan">
        <QrCode link={room.link} />
        <div class="stack">
          <p>
            <span class="note">{t("invite.code")}</span>
            <b class="code">{code}</b>
          </p>
          <button type="button" onClick={() => setProjected(true)}>
            {t("invite.project")}
          </button>
        </div>
      </div>
      {projected && (
        <Sheet title={t("invite.join_here")} size="whole" onClose={() => setProjected(false)}>
          <Projector code={code} members={members} link={room.link} />
        </Sheet>
      )}
    </>
  );
}
