// The ways to pass a replay on: a link to this moment, the file, and a video.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../browser/download";
import { formatDuration } from "../i18n/format";
import { CopyField } from "../ui/copy-field";
import { Check } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { dropRepeatedClicks } from "../ui/single-action";
import { addressAt } from "./address";
import type { Player } from "./player";

export interface Source {
  file: Blob;
  /** Null for a replay that is only in this browser. */
  link: string | null;
}

/** Without an extension. */
export function fileNameOf({ description: { recordedAt } }: Player): string {
  if (recordedAt === 0) return "coil-replay";
  return `coil-${new Date(1000 * recordedAt).toISOString().slice(0, 19).replace(/[T:]/g, "-")}`;
}

interface Props {
  player: Player;
  source: Source;
  onFilm(): void;
  onClose(): void;
}

export function ShareSheet({
  player,
  source: { file, link },
  onFilm,
  onClose,
}: Props): JSX.Element {
  const isMidway = player.seconds >= 1 && !player.hasEnded;
  const [atMoment, setAtMoment] = useState(isMidway);
  return (
    <Sheet title={t("replay.share")} onClose={onClose}>
      <div class="stack" onClickCapture={dropRepeatedClicks}>
        {link ? (
          <CopyField
            label={t("replay.link")}
            value={atMoment ? addressAt(link, player) : link}
            about={t("replay.link_about")}
          />
        ) : (
          <p class="note">{t("replay.no_link")}</p>
        )}
        {link && isMidway && (
          <Check
            label={t("replay.start_at", { time: formatDuration(Math.round(player.seconds)) })}
            checked={atMoment}
            onChange={setAtMoment}
          />
        )}
        <button type="button" onClick={() => download(file, `${fileNameOf(player)}.coil`)}>
          {t("replay.download")}
        </button>
        <button type="button" onClick={onFilm}>
          {t("replay.video")}
        </button>
        <p class="note">{t("replay.video_about")}</p>
      </div>
    </Sheet>
  );
}
