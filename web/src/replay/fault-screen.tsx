// Says why a replay cannot be shown.
import { t } from "i18next";
import type { JSX } from "preact";
import { replayUrl } from "../api/replays";
import { Dialog } from "../ui/dialog";

export function FaultScreen({
  message,
  onRetry,
}: {
  message: string;
  onRetry?(): void;
}): JSX.Element {
  return (
    <Dialog title={t("replay.cannot_play")} message={message}>
      {onRetry && (
        <button type="button" class="primary" onClick={onRetry}>
          {t("action.try_again")}
        </button>
      )}
      <a class="results-link" href={replayUrl()}>
        {t("replay.title")}
      </a>
    </Dialog>
  );
}
