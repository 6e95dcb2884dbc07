// The clock and the scores of a round, and the standings of a series.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Round, ScoreRow, Scores } from "../core/events";
import { formatNumber, label } from "../i18n/format";
import { modeText, teamName } from "../i18n/modes";
import { NextRound, Notice, RoundClock } from "../room/round";
import type { Game } from "../session/game";
import { Icon } from "../ui/icons";
import { SnakeName } from "../ui/snake-name";
import { TeamMark } from "../ui/team-mark";

const MAX_CHAMPIONS = 3;

function TeamScores({ points }: { points: number[] }): JSX.Element {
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
  /** Whether the first place has won. */
  final?: boolean;
}

function Rows({ title, heading, rows, figure, final }: RowsProps): JSX.Element | null {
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
            <span class="caption">
              {final && row.place === 1 ? (
                <Icon name="ranks" label={t("results.winner")} />
              ) : (
                formatNumber(row.place)
              )}
            </span>
            <SnakeName badge={row} />
            <b>{formatNumber(row[figure])}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Standings({ rows, final }: Pick<RowsProps, "rows" | "final">): JSX.Element {
  const [title, heading] = [t("results.standings"), t("results.series_points")];
  return <Rows {...{ title, heading, rows, final }} figure="points" />;
}

/** Who has won a series. Several may share the first place. */
export function Champions({ rows }: Pick<RowsProps, "rows">): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section class="champions">
      <h2>
        <Icon name="ranks" /> {label("hud.series")} · {t("results.winner")}
      </h2>
      {rows
        .filter(({ place }) => place === 1)
        .slice(0, MAX_CHAMPIONS)
        .map((row) => (
          <SnakeName key={row.id} badge={row} />
        ))}
    </section>
  );
}

function RoundRows({ scores: { mode, top, remaining } }: { scores: Scores }): JSX.Element {
  const points = modeText(mode, "points");
  return (
    <Rows
      title={
        remaining > 0
          ? `${label("hud.remaining")} ${formatNumber(remaining)}`
          : t("records.views.players")
      }
      heading={points || label("hud.kills")}
      rows={top}
      figure={points ? "points" : "kills"}
    />
  );
}

export function Scoreboard({ game, round }: { game: Game; round: Round }): JSX.Element {
  const { scores, series } = game.state;
  const { mode, notice, seriesRound, seriesRounds } = round;
  const running = round.phase === "running";
  const showsSeries = !running && series.length > 0;
  return (
    <>
      <p class="round-title">
        <b>{modeText(mode, "title")}</b>{" "}
        {seriesRounds > 1 && t("hud.series_round", { round: seriesRound, of: seriesRounds })}
      </p>
      {running && <RoundClock game={game} />}
      {running && notice && <Notice game={game} notice={notice} />}
      {!running && <NextRound game={game} />}
      {running && scores && scores.teamPoints.length > 0 && (
        <TeamScores points={scores.teamPoints} />
      )}
      {showsSeries ? (
        <Standings rows={series} final={!round.nextIsDue} />
      ) : (
        scores && <RoundRows scores={scores} />
      )}
    </>
  );
}
