// The menu's sheet for today's challenge: its twist, the way in, and its leaderboard.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { type DailyBoard, fetchDaily } from "../api/daily";
import { formatSpan } from "../i18n/format";
import { modeText } from "../i18n/modes";
import { sendKeptRun } from "../session/kept-run";
import type { Session } from "../session/session";
import { Refused, useLastAnswer } from "../ui/answer";
import { ModeIcon } from "../ui/mode-picker";
import { Board, CopyResult, Streak, twistText } from "./board";
import { PlayButton } from "./play-button";

const REFRESH_MS = 20_000;

function scoringText({ mode, score_per_kill: kill, score_per_point: point }: DailyBoard): string {
  return point > 0
    ? t("daily.scoring_with_points", { kill, point, points: modeText(mode, "points") })
    : t("daily.scoring", { kill });
}

export function DailyPanel({ session }: { session: Session }): JSX.Element {
  const load = useCallback(() => sendKeptRun(session.progress).then(fetchDaily), [session]);
  const { answer: board, refusal } = useLastAnswer(load, REFRESH_MS);
  if (!board)
    return refusal ? (
      <Refused refusal={refusal} />
    ) : (
      <p class="note empty loading">{t("boot.waiting")}</p>
    );
  return (
    <>
      <div class="twist">
        <ModeIcon mode={board.mode} />
        <h3>{twistText(board)}</h3>
        <p>{modeText(board.mode, "about")}</p>
        <p class="note">
          {t("daily.about")} {scoringText(board)}
        </p>
      </div>
      <PlayButton session={session} label={t(board.own ? "action.try_again" : "action.play")} />
      <div class="daily-facts">
        <Streak days={board.streak} />
        <p class="note">{t("daily.next", { time: formatSpan(board.seconds_left) })}</p>
      </div>
      <CopyResult board={board} />
      <Board board={board} />
    </>
  );
}
