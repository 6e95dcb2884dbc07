// For the owner: the way to the projector's view. Its link is never shown, as it lets anyone watch.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { fetchRoomState } from "../api/hosting";
import { withQuery } from "../api/request";
import type { Seat } from "../api/rooms";
import { useLastAnswer } from "../ui/answer";
import { copyText } from "../ui/copy-text";

const REFRESH_MS = 60_000;

export function BigScreen({
  seat,
  connected,
}: {
  seat: Seat;
  connected: boolean;
}): JSX.Element | null {
  const load = useCallback(() => fetchRoomState(seat), [seat]);
  const { answer } = useLastAnswer(load, REFRESH_MS, Number(connected));
  const [copied, setCopied] = useState(false);
  if (!answer) return null;
  const here = new URL(withQuery("./", { projector: answer.projector_key }), location.href).href;
  return (
    <div class="row even">
      <button type="button" onClick={() => open(here, "_blank", "noopener")}>
        {t("invite.project")}
      </button>
      <button
        type="button"
        aria-live="polite"
        onClick={() => setCopied(copyText(answer.projector_link ?? here))}
        onBlur={() => setCopied(false)}
      >
        {copied ? t("copy.done") : t("invite.copy_projector")}
      </button>
    </div>
  );
}
