// One account's record, with its recent games as a chart and as a list.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { cssColour } from "../render/palette";
import { shownDate, shownDuration, shownNumber, shownRatio, shownSpan, shownTime } from "../text";
import { Answered } from "../ui/answer";
import { Chart } from "../ui/chart";
import { type Reading, Readings } from "../ui/readings";
import { SnakeName } from "../ui/snake-name";
import { fetchProfile, type GameRecord, type Player, type PlayerProfile } from "./api";

const LISTED_GAMES = 10;

export function Status({ status }: Pick<Player, "status">): JSX.Element {
  return <span class={`status ${status}`}>{t(`records.statuses.${status}`)}</span>;
}

function Totals({ record, rank }: { record: GameRecord; rank: Player["rank"] }): JSX.Element {
  const figures: Reading[] = [
    [t("records.best_size"), shownNumber(record.best_size)],
    [t("records.rank"), rank ? shownNumber(rank) : "–"],
    [t("records.kd"), shownRatio(record.kd)],
    [t("records.games"), shownNumber(record.games)],
    [t("death.kills"), shownNumber(record.kills)],
    [t("records.deaths"), shownNumber(record.deaths)],
    [t("records.total_size"), shownNumber(record.total_size)],
    [t("death.time"), shownSpan(record.seconds)],
  ];
  return <Readings look="results totals" rows={figures} />;
}

function RecentGames({ player }: { player: PlayerProfile }): JSX.Element {
  const { games, colour, record } = player;
  if (games.length === 0) {
    // Totals outlast the games that made them, and an imported account has only totals.
    const hasPlayed = Object.values(record).some((total) => total > 0);
    return <p class="note empty">{t(hasPlayed ? "records.no_recent" : "records.no_games")}</p>;
  }
  const sizes = games.map(({ size }) => size).reverse();
  return (
    <section class="stack">
      <h3>{t("records.recent")}</h3>
      <Chart
        kind="bars"
        label={t("records.chart", { count: sizes.length })}
        series={[{ label: t("hud.size"), colour: cssColour(colour), values: sizes }]}
      />
      <table class="table">
        <thead>
          <tr>
            <th class="wide">{t("records.when")}</th>
            <th>{t("hud.size")}</th>
            <th>{t("death.kills")}</th>
            <th>{t("death.time")}</th>
          </tr>
        </thead>
        <tbody>
          {games.slice(0, LISTED_GAMES).map(({ ended_at, size, kills, seconds }) => (
            <tr key={`${ended_at} ${size} ${seconds}`}>
              <td class="wide">{ended_at === null ? "–" : shownTime(ended_at)}</td>
              <td>{shownNumber(size)}</td>
              <td>{shownNumber(kills)}</td>
              <td>{shownDuration(seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Profile({ name }: { name: string }): JSX.Element {
  return (
    <Answered ask={useCallback(() => fetchProfile(name), [name])}>
      {(player) => (
        <div class="stack profile">
          <header>
            <h3>
              <SnakeName badge={{ name: player.name, colour: player.colour }} />
            </h3>
            <Status status={player.status} />
          </header>
          <p class="note">{t("records.since", { date: shownDate(player.created_at) })}</p>
          <Totals record={player.record} rank={player.rank} />
          <RecentGames player={player} />
        </div>
      )}
    </Answered>
  );
}
