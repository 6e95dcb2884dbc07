// The clock and the scores of a round, and the standings of a series.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Round, ScoreRow, Scores } from "../core/events";
import { Header } from "../core/scene";
import { formatDuration, formatNumber, label } from "../i18n/format";
import { modeText, teamName } from "../i18n/modes";
import { RoundClock } from "../room/round";
import type { Game } from "../session/game";
import { usePolled } from "../ui/refresh";
import { SnakeName } from "../ui/snake-name";
import { TeamMark } from "../ui/team-mark";

interface CountdownProps {
  game: Game;
  text: string;
  /** The offset of the seconds in the scene's header. */
  field: number;
}

function Countdown({ game, text, field }: CountdownProps): JSX.Element {
  const seconds = usePolled(() => Math.ceil(game.scene().header[field]), 250);
  return (
    <p class="countdown-line">
      {text} {seconds > 0 && <b translate={false}>{formatDuration(seconds)}</b>}
    </p>
  );
}

function TeamTotals({ points }: { points: number[] }): JSX.Element {
  return (
    <ul class="team-scores">
      {points.map((total, index) => (
        <li key={index}>
          <TeamMark team={index + 1} decorative />
          <span>{teamName(index + 1)}</span>
          <b>{formatNumber(total)}</b>
        </li>
      ))}
    </ul>
  );
}

interface RowsProps {
  title: string;
  /** Of the figure. */
  heading: string;
  rows: ScoreRow[];
  figure: "points" | "kills";
}

function Rows({ title, heading, rows, figure }: RowsProps): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section class="top-rows" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class="caption">{heading}</span>
      </header>
      <ol>
        {rows.map((row) => (
          <li key={row.id} class={row.left || row.out ? "gone" : undefined}>
            <span class="caption">{formatNumber(row.place)}</span>
            <SnakeName badge={row} />
            <b>{formatNumber(row[figure])}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Standings({ rows }: { rows: ScoreRow[] }): JSX.Element {
  const [title, heading] = [t("results.standings"), t("results.series_points")];
  return <Rows {...{ title, heading, rows }} figure="points" />;
}

function RoundRows({ scores: { mode, top, remaining } }: { scores: Scores }): JSX.Element {
  const points = modeText(mode, "points");
  return (
    <Rows
      title={remaining > 0 ? t("projector.remaining", { remaining }) : t("records.views.players")}
      heading={points || label("hud.kills")}
      rows={top}
      figure={points ? "points" : "kills"}
    />
  );
}

export function Scoreboard({ game, round }: { game: Game; round: Round }): JSX.Element {
  const { scores, series } = game.state;
  const { mode, notice, nextIsDue, seriesRound, seriesRounds } = round;
  const running = round.phase === "running";
  const showsSeries = !running && series.length > 0;
  return (
    <>
      <p class="round-title">
        <b>{modeText(mode, "title")}</b>{" "}
        {seriesRounds > 1 && t("results.round", { round: seriesRound, rounds: seriesRounds })}
      </p>
      {running && <RoundClock game={game} />}
      {running && notice && (
        <Countdown
          game={game}
          text={t(`modes.notices.${notice as "hill_moves"}`, "")}
          field={Header.noticeSeconds}
        />
      )}
      {!running && nextIsDue && (
        <Countdown game={game} text={t("projector.next_round")} field={Header.phaseSeconds} />
      )}
      {running && scores && scores.teamPoints.length > 0 && (
        <TeamTotals points={scores.teamPoints} />
      )}
      {showsSeries ? <Standings rows={series} /> : scores && <RoundRows scores={scores} />}
    </>
  );
}
