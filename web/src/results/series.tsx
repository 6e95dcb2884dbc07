// One series: its standings, and each of its rounds to unfold.
import { t } from "i18next";
import type { JSX } from "preact";
import type { RoundResult, SeriesResult } from "../api/results";
import { formatNumber, formatTime } from "../i18n/format";
import { modeText, teamName } from "../i18n/modes";
import { Icon } from "../ui/icons";
import { ReplayLink } from "../ui/replay-link";
import { TeamMark } from "../ui/team-mark";
import { type Column, ResultTable } from "./table";

function TeamTotals({ round }: { round: RoundResult }): JSX.Element {
  return (
    <ul class="team-results">
      {round.team_points.map((points, index) => (
        <li key={index}>
          <TeamMark team={index + 1} decorative /> {teamName(index + 1)}
          <b>{formatNumber(points)}</b>
          {index + 1 === round.winning_team && <Icon name="ranks" label={t("results.winner")} />}
        </li>
      ))}
    </ul>
  );
}

function Replays({ keys }: { keys: string[] }): JSX.Element {
  const label = (nth: number): string | undefined =>
    keys.length > 1 ? t("replay.part", { number: nth + 1 }) : undefined;
  return (
    <p class="actions round-replays">
      {keys.map((key, nth) => (
        <ReplayLink key={key} replayKey={key} label={label(nth)} />
      ))}
    </p>
  );
}

interface RoundProps {
  round: RoundResult;
  /** How many the series was to have. */
  rounds: number;
  open: boolean;
  search: string;
}

function Round({ round, rounds, open, search }: RoundProps): JSX.Element {
  const mode = modeText(round.mode, "title");
  const title = rounds > 1 ? t("hud.series_round", { round: round.round, of: rounds }) : mode;
  const points = modeText(round.mode, "points");
  const columns: Column[] = points ? [["points", points]] : [];
  columns.push(...commonColumns());
  if (rounds > 1) columns.push(["series_points", t("results.series_points")]);
  return (
    <details open={open || search !== ""}>
      <summary>
        <b>{title}</b>{" "}
        <span class="note">
          {rounds > 1 && `${mode} · `}
          {formatTime(round.ended_at)}
        </span>
      </summary>
      {round.replays.length > 0 && <Replays keys={round.replays} />}
      {round.team_points.length > 0 && <TeamTotals round={round} />}
      <ResultTable label={title} rows={round.rows} columns={columns} search={search} />
    </details>
  );
}

function commonColumns(): Column[] {
  return [
    ["kills", t("death.kills")],
    ["deaths", t("records.deaths")],
    ["best_size", t("records.best_size")],
  ];
}

interface Props {
  series: SeriesResult;
  newest: boolean;
  search: string;
}

/** The standings of a single round would only repeat it. */
export function Series({ series, newest, search }: Props): JSX.Element {
  const { planned_rounds: rounds, standings } = series;
  const played = series.rounds[series.rounds.length - 1].round;
  return (
    <section>
      {rounds > 1 && (
        <>
          <h2>{t("results.series", { number: series.series })}</h2>
          <details open={newest || search !== ""}>
            <summary>
              <b>{t("results.standings")}</b>{" "}
              <span class="note">{t("hud.series_round", { round: played, of: rounds })}</span>
            </summary>
            <ResultTable
              label={t("results.standings")}
              rows={standings}
              columns={[["series_points", t("results.series_points")], ...commonColumns()]}
              search={search}
            />
          </details>
        </>
      )}
      {series.rounds.map((round) => (
        <Round key={round.round} {...{ round, rounds, search }} open={newest && rounds === 1} />
      ))}
    </section>
  );
}
