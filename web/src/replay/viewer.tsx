// The screen on which a replay is watched.

import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { replayUrl } from "../api/replays";
import { download } from "../browser/download";
import { formatTime } from "../i18n/format";
import type { Stage } from "../render/stage";
import { takeFocus } from "../ui/focus";
import { Icon, IconButton } from "../ui/icons";
import { useRefresh, useRefreshEvery } from "../ui/refresh";
import { siteName } from "../ui/site";
import { KillFeed, Leaders } from "./boards";
import { Controls } from "./controls";
import { FaultScreen } from "./fault-screen";
import { handleKey } from "./keys";
import { Picture } from "./picture";
import type { Player } from "./player";
import { fileNameOf, ShareSheet, type Source } from "./share-sheet";
import { type Filming, startFilming } from "./video";

const CLOCK_MS = 100;

export interface ViewerProps {
  player: Player;
  stage: Stage;
  source: Source;
}

function Heading({ player }: { player: Player }): JSX.Element {
  const { title, recordedAt } = player.description;
  useEffect(() => {
    document.title = [title, t("replay.one"), siteName()].filter(Boolean).join(" · ");
  }, [title]);
  return (
    <div>
      <h1>{title ? <bdi translate={false}>{title}</bdi> : t("replay.one")}</h1>
      {recordedAt > 0 && <p class="note">{formatTime(recordedAt)}</p>}
    </div>
  );
}

export function Viewer({ player, stage, source }: ViewerProps): JSX.Element {
  const refresh = useRefresh();
  const fieldCanvas = useMemo(() => document.createElement("canvas"), []);
  const shareHolder = useRef<HTMLElement>(null);
  const [sharing, setSharing] = useState(false);
  const [filming, setFilming] = useState<Filming | null>(null);
  const [filmFailed, setFilmFailed] = useState(false);
  useRefreshEvery(CLOCK_MS);
  useLayoutEffect(() => {
    player.onChange = refresh;
    if (filming) return;
    const press = (event: KeyboardEvent): void => handleKey(player, event);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [player, refresh, filming]);

  // Another file may be dropped on the page in the middle of it.
  useEffect(() => () => filming?.stop(), [filming]);

  const share = (): void => {
    player.change({ playing: false });
    setSharing(true);
  };
  const film = async (): Promise<void> => {
    const started = startFilming(
      player,
      player.view === "field" ? fieldCanvas : stage.canvas,
      fileNameOf(player),
    );
    setSharing(false);
    setFilming(started);
    const video = await started?.video;
    if (video) download(video, video.name);
    setFilmFailed(!video);
    setFilming(null);
    requestAnimationFrame(() => shareHolder.current?.querySelector("button")?.focus());
  };

  if (player.fault) return <FaultScreen message={t(`replay.faults.${player.fault}`)} />;
  return (
    <div class="replay">
      <Picture
        player={player}
        stage={stage}
        fieldCanvas={fieldCanvas}
        isFilmed={filming !== null}
      />
      <header>
        <a
          class="round"
          href={replayUrl()}
          aria-label={t("replay.title")}
          title={t("replay.title")}
        >
          <Icon name="close" />
        </a>
        <span ref={shareHolder} inert={filming !== null}>
          <IconButton icon="share" label={t("replay.share")} onClick={share} />
        </span>
        <Heading player={player} />
      </header>
      <Leaders player={player} />
      <KillFeed player={player} />
      {filmFailed && !filming && (
        <p class="panel refusal film-failed" role="alert">
          {t("replay.video_failed")}
        </p>
      )}
      {filming ? (
        <div class="panel replay-controls filming">
          <p role="status">{t("replay.filming")}</p>
          <button type="button" class="primary" ref={takeFocus} onClick={filming.stop}>
            {t("replay.stop_filming")}
          </button>
        </div>
      ) : (
        <Controls player={player} />
      )}
      {sharing && (
        <ShareSheet
          player={player}
          source={source}
          onFilm={film}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
