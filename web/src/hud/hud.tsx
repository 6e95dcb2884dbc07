// What is shown over the arena while playing or watching.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { RecentLines } from "../chat/lines";
import type { ModeKey } from "../core/events";
import { formatNumber, label } from "../i18n/format";
import type { Controls } from "../input/controls";
import type { Runtime } from "../runtime/frame-loop";
import type { Game } from "../session/game";
import { useSettings } from "../settings/settings";
import { IconButton } from "../ui/icons";
import { Banners } from "./banners";
import { Debug, type Shapes } from "./debug";
import { Feed } from "./feed";
import { Ping, Score, Warnings } from "./gauges";
import { HudRound, Pause } from "./lazy-round-panels";
import { Leaderboard } from "./leaderboard";
import { Lesson } from "./lesson";
import { Minimap } from "./minimap";
import { Powers } from "./powers";
import { Spectating } from "./spectating";
import { Statistics } from "./statistics";
import { Tutorial } from "./tutorial";

interface Props {
  game: Game;
  runtime: Runtime;
  shapes: Shapes;
  chatButton: ComponentChildren;
  chatOpen: boolean;
  /** The mode to teach now. */
  lesson: ModeKey | null;
  onSettings(): void;
  /** Null in a public room. */
  onRoom: (() => void) | null;
  onLeave(): void;
}

function BoostButton({ controls }: { controls: Controls }): JSX.Element {
  const release = (): void => controls.holdBoostButton(false);
  useEffect(() => () => controls.holdBoostButton(false), [controls]);
  return (
    <button
      type="button"
      class="boost"
      aria-label={label("hud.boost")}
      onPointerDown={() => controls.holdBoostButton(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M14 2 5 14h6l-1 8 9-12h-6z" />
      </svg>
    </button>
  );
}

/** It tells a host how many wait to be let in. */
function RoomButton({ game, onClick }: { game: Game; onClick(): void }): JSX.Element {
  const { room, seating } = game.state;
  const pending = room && seating?.role !== "member" ? room.pending : 0;
  return (
    <span class="room-button" aria-live="polite">
      <IconButton icon="friends" label={t("room.open")} onClick={onClick} />
      {pending > 0 && (
        <b>
          <span class="sr-only">{label("hud.pending")} </span>
          {formatNumber(pending)}
        </b>
      )}
    </span>
  );
}

export function Hud(props: Props): JSX.Element {
  const { game, runtime, shapes, chatButton, chatOpen, lesson, onSettings, onRoom, onLeave } =
    props;
  const { showStats, showDebug } = useSettings();
  const { mode, party, round, feed, link } = game.state;
  const playing = mode === "playing";
  const caption = (): ComponentChildren => {
    if (round?.paused) return <Pause game={game} />;
    return lesson ? <Lesson mode={lesson} /> : playing && <Tutorial game={game} />;
  };
  return (
    <div class="hud">
      <div class="own">
        {playing && <Score game={game} />}
        <div class="tools">
          <IconButton icon="settings" label={label("menu.settings")} onClick={onSettings} />
          {onRoom && <RoomButton game={game} onClick={onRoom} />}
          {chatButton}
        </div>
      </div>
      {round && round.phase !== "free_play" && <HudRound game={game} />}
      <Leaderboard game={game} />
      <div class="instruments">
        {playing && <Powers game={game} />}
        {!game.alone && <Warnings game={game} />}
        {showStats && <Statistics game={game} stage={runtime.stage} />}
        {showDebug && <Debug game={game} shapes={shapes} />}
      </div>
      <div class="hud-messages">
        {!chatOpen && (
          <RecentLines chat={runtime.session.serverEvents.chat} inPrivateRoom={party !== null} />
        )}
        <Feed feed={feed} />
        <div class="captions" aria-live="polite">
          {caption()}
        </div>
        <Banners serverEvents={runtime.session.serverEvents} link={link} />
      </div>
      <div class="hud-map">
        {!game.alone && link === "connected" && <Ping game={game} />}
        <Minimap game={game} />
      </div>
      {playing ? (
        <BoostButton controls={runtime.controls} />
      ) : (
        <Spectating game={game} onLeave={onLeave} />
      )}
    </div>
  );
}
