// What the HUD and the game-over card show of a round. It is fetched when the first one needs it.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Round } from "../core/events";
import { Header } from "../core/scene";
import { formatNumber, label } from "../i18n/format";
import { modeText } from "../i18n/modes";
import { RoundPodium } from "../room/podium";
import { NextRound, Notice, RoundClock, useCountdown } from "../room/round";
import type { Game } from "../session/game";
import { TeamTotals } from "../ui/team-totals";
import { ScoreTable } from "./score-table";
import "./round-panels.css";

interface Props {
  game: Game;
}

function seriesProgress({ seriesRound: round, seriesRounds: of }: Round): string {
  return of > 1 ? t("hud.series_round", { round, of }) : "";
}

function RunningRound({ game, round }: Props & { round: Round }): JSX.Element {
  const { scores, ownScore, seating } = game.state;
  const progress = seriesProgress(round);
  return (
    <section class="tally" aria-label={t("round.title")}>
      <div class="panel round-status">
        <RoundClock game={game} />
        {scores?.teamPoints.length ? (
          <TeamTotals points={scores.teamPoints} own={seating?.team} />
        ) : null}
        <div class="round-facts">
          {progress && <p>{progress}</p>}
          {scores?.remaining ? (
            <p class="countdown">
              {label("hud.remaining")} <b>{formatNumber(scores.remaining)}</b>
            </p>
          ) : null}
          {round.notice && <Notice game={game} notice={round.notice} />}
        </div>
      </div>
      <ScoreTable
        title={modeText(round.mode, "title")}
        top={scores?.top ?? []}
        own={ownScore?.round}
        seating={seating}
        pointsName={modeText(round.mode, "points")}
      />
    </section>
  );
}

function Series({ game }: Props): JSX.Element | null {
  const { round, series, ownScore, seating } = game.state;
  if (!round || series.length === 0) return null;
  return (
    <section class="series-table" aria-label={label("hud.series")}>
      <ScoreTable
        title={label("hud.series")}
        top={series}
        own={ownScore?.series}
        seating={seating}
        pointsName={label("hud.points")}
      />
    </section>
  );
}

export function HudRound({ game }: Props): JSX.Element | null {
  const { round } = game.state;
  if (round?.phase === "running") return <RunningRound game={game} round={round} />;
  return (
    <>
      <div class="panel round-podium">
        <RoundPodium state={game.state} />
        <NextRound game={game} />
      </div>
      <Series game={game} />
    </>
  );
}

export function CardPodium({ game }: Props): JSX.Element {
  return (
    <div class="card-podium">
      <RoundPodium state={game.state} />
      <Series game={game} />
    </div>
  );
}

export function CardClock({ game }: Props): JSX.Element {
  const running = game.state.round?.phase === "running";
  return running ? <RoundClock game={game} /> : <NextRound game={game} />;
}

export function Pause({ game }: Props): JSX.Element {
  const seconds = useCountdown(game, Header.resumeSeconds);
  return (
    <p class="panel pause">
      {game.state.round?.resuming ? (
        <>
          {label("hud.get_ready")} <b translate={false}>{formatNumber(Math.max(seconds, 1))}</b>
        </>
      ) : (
        t("grid.paused")
      )}
    </p>
  );
}
