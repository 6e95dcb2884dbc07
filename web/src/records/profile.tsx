// One account's record, with its recent games as a chart and as a list.

import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { fetchProfile, type Player, type PlayerProfile, profileUrl } from "../api/records";
import { cssColour } from "../core/palette";
import {
  formatDate,
  formatDuration,
  formatNumber,
  formatRatio,
  formatSpan,
  formatTime,
} from "../i18n/format";
import { modeText } from "../i18n/modes";
import { Answered, Refused, useLastAnswer } from "../ui/answer";
import { Chart } from "../ui/chart";
import { copyText } from "../ui/copy-text";
import { SnakeName } from "../ui/snake-name";
import { type Stat, StatList } from "../ui/stat-list";
import { DEFAULT_MODE, ModeChoice, useOfferedModes } from "./mode-choice";
import "./records.css";

const LISTED_GAMES = 10;

export function Status({ status }: Pick<Player, "status">): JSX.Element {
  return <span class={`status ${status}`}>{t(`records.statuses.${status}`)}</span>;
}

/** While `pending`, it keeps its place and shows no figures. */
function Totals({ player, pending }: { player: Player; pending?: boolean }): JSX.Element {
  const { record, rank } = player;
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
  const rows = pending ? figures.map(([name]): Stat => [name, "–"]) : figures;
  return <StatList look="results totals" rows={rows} />;
}

function TotalsOfMode({ player, mode }: { player: Player; mode: string }): JSX.Element {
  const { name } = player;
  const load = useCallback(() => fetchProfile(name, mode), [name, mode]);
  const { answer, refusal } = useLastAnswer(load);
  return (
    <>
      <Totals player={answer ?? player} pending={!answer} />
      <Refused refusal={refusal} />
    </>
  );
}

function RecentGames({ player }: { player: PlayerProfile }): JSX.Element {
  const { games, colour, record } = player;
  if (games.length === 0) {
    // Totals outlast the games that made them, and an imported account has only totals.
    const hasPlayed = Object.values(record).some((total) => total > 0);
    return <p class="note empty">{t(hasPlayed ? "records.no_recent" : "records.no_games")}</p>;
  }
  const sizes = games.map(({ size }) => size).reverse();
  const showsModes = games.some(({ mode }) => mode !== DEFAULT_MODE);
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
          {games.slice(0, LISTED_GAMES).map(({ ended_at, mode, size, kills, seconds }) => (
            <tr key={`${ended_at} ${size} ${seconds}`}>
              <td class="wide">
                {ended_at === null ? "–" : formatTime(ended_at)}
                {showsModes && <small class="game-mode">{modeText(mode, "title")}</small>}
              </td>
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

function CopyLink({ name }: { name: string }): JSX.Element {
  const [copied, setCopied] = useState(false);
  return (
    <button
      type="button"
      class="link aside"
      aria-live="polite"
      onClick={() => setCopied(copyText(profileUrl(name)))}
      onBlur={() => setCopied(false)}
    >
      {t(copied ? "copy.done" : "records.copy_link")}
    </button>
  );
}

interface Props {
  name: string;
  /** The mode whose record it shows until another is chosen. By default, the newest game's. */
  firstMode?: string;
}

export function Profile({ name, firstMode }: Props): JSX.Element {
  const offered = useOfferedModes();
  const [chosen, choose] = useState<string | null>(null);
  const show = (player: PlayerProfile): JSX.Element => {
    const played = player.games.map((game) => game.mode);
    const usual = firstMode ?? played[0] ?? DEFAULT_MODE;
    const mode = chosen ?? usual;
    return (
      <div class="stack profile">
        <header>
          <h3>
            <SnakeName badge={{ name: player.name, colour: player.colour }} />
          </h3>
          <Status status={player.status} />
        </header>
        <p class="note">{t("records.since", { date: formatDate(player.created_at) })}</p>
        <ModeChoice modes={[usual, ...offered, ...played]} value={mode} onChange={choose} />
        {mode === DEFAULT_MODE ? (
          <Totals player={player} />
        ) : (
          <TotalsOfMode player={player} mode={mode} />
        )}
        <CopyLink name={player.name} />
        <RecentGames player={player} />
      </div>
    );
  };
  return (
    <Answered load={useCallback(() => fetchProfile(name, DEFAULT_MODE), [name])}>{show}</Answered>
  );
}
