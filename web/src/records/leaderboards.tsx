// The leaderboards and the list of players, from which any profile opens.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import {
  fetchBoard,
  fetchPlayers,
  MEASURES,
  type Measure,
  PERIODS,
  type Period,
  type Player,
} from "../api/records";
import { formatNumber, formatRatio } from "../i18n/format";
import { Answered } from "../ui/answer";
import { Choice } from "../ui/choice";
import { Sheet } from "../ui/sheet";
import { SnakeName } from "../ui/snake-name";
import { useStableRows } from "../ui/stable-rows";
import { DEFAULT_MODE, ModeChoice, useOfferedModes } from "./mode-choice";
import { Profile, Status } from "./profile";

const VIEWS = [...PERIODS, "players"] as const;

interface TableProps {
  players: Player[];
  ownName: string | undefined;
  /** The column that they are in order of. */
  by: Measure | "status";
  /** That of the records, which a profile opens with. */
  mode: string;
}

function PlayerTable({ players, ownName, by, mode }: TableProps): JSX.Element {
  const [opened, setOpened] = useState<string | null>(null);
  const { rows, isGone, ref } = useStableRows(players, ({ name }) => name);
  if (rows.length === 0) return <p class="note empty">{t("records.nobody")}</p>;
  return (
    <>
      <table ref={ref} class={`table standings by-${by}`}>
        <thead>
          <tr>
            {by !== "status" && <th aria-label={t("records.rank")}>{t("records.rank_sign")}</th>}
            <th class="wide">{t("records.player")}</th>
            {by === "status" && <th>{t("records.status")}</th>}
            <th class="size-column">{t("records.best_size")}</th>
            <th class="kd-column">{t("records.kd")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((player) => {
            const { name, colour, rank, status, record } = player;
            return (
              <tr
                key={name}
                class={isGone(player) ? "gone" : undefined}
                aria-current={name === ownName}
              >
                {by !== "status" && <td>{rank ? formatNumber(rank) : "–"}</td>}
                <td class="wide">
                  <button type="button" class="link" onClick={() => setOpened(name)}>
                    <SnakeName badge={{ name, colour }} />
                  </button>
                </td>
                {by === "status" && (
                  <td>
                    <Status status={status} />
                  </td>
                )}
                <td class="size-column">{formatNumber(record.best_size)}</td>
                <td class="kd-column">{formatRatio(record.kd)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {opened !== null && (
        <Sheet title={t("records.profile")} onClose={() => setOpened(null)}>
          <Profile name={opened} firstMode={mode} />
        </Sheet>
      )}
    </>
  );
}

function Ranking({ period, mode }: { period: Period; mode: string }): JSX.Element {
  const [by, setBy] = useState<Measure>("size");
  return (
    <>
      <Choice<Measure>
        legend={t("records.by")}
        bare
        options={MEASURES}
        value={by}
        label={(measure) => t(`records.measures.${measure}`)}
        onChange={setBy}
      />
      <Answered load={useCallback(() => fetchBoard(period, by, mode), [period, by, mode])}>
        {({ top, own, min_games }) => (
          <>
            <PlayerTable
              players={own && !top.some(({ name }) => name === own.name) ? [...top, own] : top}
              ownName={own?.name}
              by={by}
              mode={mode}
            />
            <p class="note">
              {min_games > 1 && `${t("records.min_games", { count: min_games })} `}
              {own ? t("records.what_counts") : t("records.needs_account")}
            </p>
          </>
        )}
      </Answered>
    </>
  );
}

export function Leaderboards({ ownName }: Pick<TableProps, "ownName">): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>("all");
  const offered = useOfferedModes();
  const [chosenMode, setMode] = useState<string | null>(null);
  const mode = chosenMode ?? offered[0] ?? DEFAULT_MODE;
  return (
    <div class="stack leaderboards">
      <Choice<typeof view>
        legend={t("records.view")}
        bare
        options={VIEWS}
        value={view}
        label={(option) => t(`records.views.${option}`)}
        onChange={setView}
      />
      {view === "players" ? (
        <Answered load={fetchPlayers}>
          {({ players }) => (
            <PlayerTable players={players} ownName={ownName} by="status" mode={DEFAULT_MODE} />
          )}
        </Answered>
      ) : (
        <>
          <ModeChoice modes={offered} value={mode} onChange={setMode} />
          <Ranking period={view} mode={mode} />
        </>
      )}
    </div>
  );
}
