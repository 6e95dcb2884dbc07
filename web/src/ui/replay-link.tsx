// A link that opens a replay beside the game.
import { t } from "i18next";
import type { JSX } from "preact";
import { replayUrl } from "../api/replays";

export function ReplayLink({
  replayKey,
  label = t("replay.watch"),
}: {
  replayKey: string;
  label?: string;
}): JSX.Element {
  return (
    <a class="results-link" href={replayUrl(replayKey)} target="_blank" rel="noopener">
      {label}
    </a>
  );
}
