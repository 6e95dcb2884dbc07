// One account's record, with its recent games as a chart and as a list.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { fetchProfile, type GameRecord, type Player, type PlayerProfile } from "../api/records";
import { cssColour } from "../core/palette";
import {
  formatDate,
  formatDuration,
  formatNumber,
  formatRatio,
  formatSpan,
  formatTime,
} from "../i18n/format";
import { Answered } from "../ui/answer";
import { Chart } from "../ui/chart";
import { SnakeName } from "../ui/snake-name";
import { type Stat, StatList } from "../ui/stat-list";

const LISTED_GAMES = 10;

export function Status({ status }: Pick<Player, "status">): JSX.Element {
  return <span class={`status ${status}`}>{t(`records.statuses.${status}`)}</span>;
}

function Totals({ record, rank }: { record: GameRecord; rank: Player["rank"] }): JSX.Element {
  const figures: Stat[] = [
    [t("records.best_size"), formatNumber(record.best_size)],
    [t("records.rank"), rank ? formatNumber(rank) : "–"],
    [t("records.kd"), formatRatio(record.kd)],
    [t("records.games"), formatNumber(record.games)],
    [t("death.kills"), formatNumber(record.kills)],
    [t("records.deaths"), formatNumber(record.deaths)],
    [t("records.total_size"), formatNumber(record.total_size)],
    [t("death.time"), formatSpan(record.seconds)],
  ];
  return <StatList look="results totals" rows={figures} />;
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
              <td class="wide">{ended_at === null ? "–" : formatTime(ended_at)}</td>
              <td>{formatNumber(size)}</td>
              <td>{formatNumber(kills)}</td>
              <td>{formatDuration(seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Profile({ name }: { name: string }): JSX.Element {
  return (
    <Answered load={useCallback(() => fetchProfile(name), [name])}>
      {(player) => (
        <div class="stack profile">
          <header>
            <h3>
              <SnakeName badge={{ name: player.name, colour: player.colour }} />
            </h3>
            <Status status={player.status} />
          </header>
          <p class="note">{t("records.since", { date: formatDate(player.created_at) })}</p>
          <Totals record={player.record} rank={player.rank} />
          <RecentGames player={player} />
        </div>
      )}
    </Answered>
  );
}
