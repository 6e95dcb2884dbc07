// A private room's lobby: its invitation, its game, its people, and what its hosts may do.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { UsualRules } from "../api/rooms";
import type { Member, Round } from "../core/events";
import { modeText } from "../i18n/modes";
import type { Game } from "../session/game";
import { type GameState, resultsKeyOf } from "../session/game-state";
import { Icon } from "../ui/icons";
import { ModeIcon } from "../ui/mode-picker";
import { ResultsLink } from "../ui/results-link";
import { Sheet } from "../ui/sheet";
import { dropRepeatedClicks } from "../ui/single-action";
import { Arrivals } from "./arrivals";
import { BigScreen } from "./big-screen";
import { Invite } from "./invite";
import { Members } from "./members";
import { RoundPodium } from "./podium";
import { RoomSettings } from "./room-settings";
import { NextRound, RoundClock } from "./round";
import { RoundControls } from "./round-controls";
import { isAtLeast } from "./use-host-action";
import "./room.css";

interface Props {
  game: Game;
  usualRules: UsualRules;
  onClose(): void;
}

/** When a round ends, its podium comes into view however far the sheet was scrolled. */
function LastRound({ state }: { state: GameState }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="last-round">
      <RoundPodium state={state} />
    </div>
  );
}

function ModeSummary({ round }: { round: Round }): JSX.Element {
  const { mode, seriesRound, seriesRounds } = round;
  const inSeries = seriesRounds > 1 && (round.phase === "running" || round.nextIsDue);
  return (
    <>
      <header>
        <h3 class="with-mark">
          <ModeIcon mode={mode} />
          {modeText(mode, "title")}
        </h3>
        {inSeries && (
          <span class="note">
            {t("hud.series_round", { round: seriesRound, of: seriesRounds })}
          </span>
        )}
      </header>
      <p class="note">
        {modeText(mode, "about")} {modeText(mode, "howToWin")}
      </p>
    </>
  );
}

function Readiness({ game, members }: { game: Game; members: Member[] }): JSX.Element {
  const isReady = members.some(({ id, ready }) => ready && id === game.state.seating?.member);
  const ready = members.filter((member) => member.ready).length;
  return (
    <div class="readiness">
      <button
        type="button"
        class="with-mark"
        data-repeatable
        aria-pressed={isReady}
        onClick={() => game.setReady(!isReady)}
      >
        {isReady && <Icon name="ready" />}
        {t("room.ready")}
      </button>
      <span class="note">{t("room.ready_count", { ready, people: members.length })}</span>
    </div>
  );
}

export function RoomSheet({ game, usualRules, onClose }: Props): JSX.Element | null {
  const { seat, state } = game;
  const { seating, party, room, round, scores } = state;
  const teams = round?.teams ?? 0;
  // The game's state changes many times a second, and the list may have hundreds of rows.
  const members = useMemo(
    () =>
      seat &&
      seating &&
      party && <Members viewer={{ seat, seating, teams }} members={party.members} />,
    [seat, seating, party, teams],
  );
  if (!seat || !seating || !party || !room || !round) return null;

  const isOwner = seating.role === "owner";
  const isHost = isAtLeast(seating.role, "stand_in");
  const resultsKey = resultsKeyOf(state);
  const connected = state.link === "connected";
  const running = round.phase === "running";
  const hasPodium = !running && scores !== null && scores.ranked > 0;
  const play = (): void => {
    game.play();
    onClose();
  };
  const action = state.mode !== "playing" && seating.wait === "none" && (
    <button type="button" class="primary" data-first onClick={play}>
      {t("action.play")}
    </button>
  );
  return (
    <Sheet title={room.name || t("room.title")} size="wide" action={action} onClose={onClose}>
      <div class="stack loose" onClickCapture={dropRepeatedClicks}>
        {isHost && room.pending > 0 && <Arrivals seat={seat} count={room.pending} />}
        {hasPodium && <LastRound state={state} />}
        <div class="columns lobby">
          <div class="stack">
            <Invite room={room} connected={connected} />
            {isOwner && <BigScreen seat={seat} connected={connected} />}
          </div>
          <section class="stack">
            <ModeSummary round={round} />
            {!running && <NextRound game={game} />}
            {running ? (
              <RoundClock game={game} />
            ) : (
              <Readiness game={game} members={party.members} />
            )}
            {isHost && <RoundControls game={game} seat={seat} round={round} onClose={onClose} />}
            {resultsKey && <ResultsLink resultsKey={resultsKey} />}
          </section>
        </div>
        {isAtLeast(seating.role, "co_host") && (
          <RoomSettings {...{ seat, room, isOwner, resultsKey, usualRules }} />
        )}
        {members}
      </div>
    </Sheet>
  );
}
