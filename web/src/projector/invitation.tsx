// How to join: the QR code, the link and the room's code, unless the hosts keep them back.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { findRoom } from "../api/rooms";
import type { RoomInfo } from "../core/events";
import { QrCode } from "../room/qr-code";
import { useLastAnswer } from "../ui/answer";

/** A server on a laptop changes its address with its network. */
const ASK_AGAIN_MS = 15_000;

/** Null if no other machine can reach the server, and while the link for `code` is unknown. */
export function useInviteLink(projectorKey: string, code: string): string | null {
  const load = useCallback(() => findRoom(projectorKey), [projectorKey, code]);
  const { answer } = useLastAnswer(load, ASK_AGAIN_MS);
  return answer?.room === code ? answer.link : null;
}

interface Props {
  room: RoomInfo;
  link: string | null;
  /** For a corner of the picture. */
  small?: boolean;
}

export function Invitation({ room, link, small }: Props): JSX.Element | null {
  // The screen renders several times a second, and a QR code has a thousand squares.
  const qrCode = useMemo(() => link && <QrCode link={link} />, [link]);
  if (room.locked && !small) return <p class="locked-sign">{t("refusal.room_locked")}</p>;
  if (room.locked || room.hideCode) return null;
  return (
    <section class={small ? "how-to-join small" : "how-to-join"} aria-label={t("invite.title")}>
      {qrCode}
      {link && !small && (
        <p class="address" dir="ltr" translate={false}>
          {link}
        </p>
      )}
      <p>
        <span class={small ? "sr-only" : "caption"}>{t("invite.code")}</span>{" "}
        <b class="code" translate={false}>
          {room.code}
        </b>
      </p>
    </section>
  );
}
