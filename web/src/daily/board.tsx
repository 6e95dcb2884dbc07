// The day's leaderboard, and the result to paste to friends.

import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DailyBoard, RankedRun } from "../api/daily";
import { replayUrl } from "../api/replays";
import { WHITE } from "../core/palette";
import { displayName, formatNumber } from "../i18n/format";
import { modeText } from "../i18n/modes";
import { copyText } from "../ui/copy-text";
import { Icon } from "../ui/icons";
import { siteName } from "../ui/site";
import { SnakeName } from "../ui/snake-name";
import "./daily.css";

/** Such as "Hill · Fast · Power-ups". */
export function twistText({ mode, preset, power_ups }: DailyBoard): string {
  const words = [
    modeText(mode, "title"),
    preset !== "classic" && t(`plan.presets.${preset}`),
    power_ups && t("plan.power_ups"),
  ];
  return words.filter(Boolean).join(" · ");
}

function resultText(board: DailyBoard, { score, place, best_size, kills }: RankedRun): string {
  const [size, kill, streak] = [best_size, kills, board.streak].map(formatNumber);
  return [
    `${siteName()} · ${t("daily.title")} · ${board.day}`,
    twistText(board),
    `🏆 ${t("daily.shared", { score, place, of: board.players })}`,
    `🐍 ${size}  💀 ${kill}  🔥 ${streak}`,
    board.link ?? new URL("./?daily", location.href).href,
  ].join("\n");
}

export function CopyResult({ board }: { board: DailyBoard }): JSX.Element | null {
  const [copied, setCopied] = useState(false);
  const { own } = board;
  if (!own) return null;
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={() => setCopied(copyText(resultText(board, own)))}
      onBlur={() => setCopied(false)}
    >
      {t(copied ? "copy.done" : "daily.copy")}
    </button>
  );
}

export function Streak({ days }: { days: number }): JSX.Element | null {
  return days > 0 ? <p class="streak">{t("daily.streak", { count: days })}</p> : null;
}

export function Board({ board: { rows, own } }: { board: DailyBoard }): JSX.Element {
  if (rows.length === 0) return <p class="note empty">{t("daily.nobody")}</p>;
  const shown = own && own.place > rows.length ? [...rows, own] : rows;
  return (
    <>
      <ol class="daily-board" aria-label={t("daily.board")}>
        {shown.map((run) => (
          <li key={run.place} aria-current={run.place === own?.place}>
            <span class="place">{formatNumber(run.place)}</span>
            <SnakeName badge={{ ...run, colour: WHITE }} />
            <b>{formatNumber(run.score)}</b>
            {run.replay && (
              <a
                class="round"
                href={replayUrl(run.replay)}
                target="_blank"
                rel="noopener"
                title={t("replay.watch")}
                aria-label={`${t("replay.watch")}: ${displayName(run)}`}
              >
                <Icon name="play" />
              </a>
            )}
          </li>
        ))}
      </ol>
      {!own && <p class="note">{t("daily.replays_later")}</p>}
    </>
  );
}
