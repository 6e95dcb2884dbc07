// The result of the last round: the winning team, the best three, and the player's own place.
import { t } from "i18next";
import type { JSX } from "preact";
import type { ScoreRow, Scores } from "../core/events";
import { formatNumber } from "../i18n/format";
import { modeText, teamName } from "../i18n/modes";
import type { GameState } from "../session/game-state";
import { SnakeName } from "../ui/snake-name";
import { TeamMark } from "../ui/team-mark";
import { TeamTotals } from "../ui/team-totals";
import "./podium.css";

const STEPS = 3;

/** It shows the figure that ranks, and under it the one that breaks a tie. */
function Step({ row, pointsName }: { row: ScoreRow; pointsName: string }): JSX.Element {
  const kills = t("round.kills", { count: row.kills });
  return (
    <li data-place={row.place}>
      <SnakeName badge={row} />
      <p class="step">
        <b>{formatNumber(row.place)}</b>
        <span>{pointsName ? `${pointsName} ${formatNumber(row.points)}` : kills}</span>
        <small>{pointsName ? kills : `${t("hud.size")} ${formatNumber(row.size)}`}</small>
      </p>
    </li>
  );
}

function Winner({ winningTeam: team }: Pick<Scores, "winningTeam">): JSX.Element {
  if (team === 0) return <p class="winner">{t("hud.draw")}</p>;
  return (
    <p class="winner">
      <TeamMark team={team} decorative /> {t("hud.winners", { team: teamName(team) })}
    </p>
  );
}

/** Nothing before the first round, and while one is running. */
export function RoundPodium({ state }: { state: GameState }): JSX.Element | null {
  const { round, scores, ownScore, seating } = state;
  const isFresh = round?.phase === "podium";
  if (!scores || round?.phase === "running" || (!isFresh && scores.ranked === 0)) return null;
  const title = t(isFresh ? "round.over" : "round.last");
  const place = ownScore?.round.place;
  return (
    <section class="podium" aria-label={title}>
      <h2>{title}</h2>
      {scores.teamPoints.length > 0 && (
        <div class="team-result">
          <Winner winningTeam={scores.winningTeam} />
          <TeamTotals points={scores.teamPoints} own={seating?.team} />
        </div>
      )}
      <ol>
        {scores.top.slice(0, STEPS).map((row) => (
          <Step key={row.id} row={row} pointsName={modeText(scores.mode, "points")} />
        ))}
      </ol>
      {place ? <p class="own-place">{t("hud.own_place", { place, of: scores.ranked })}</p> : null}
    </section>
  );
}
