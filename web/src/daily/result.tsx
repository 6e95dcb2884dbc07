// The end of a run: the score that the server gives it, and where that stands.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CheckedRun } from "../api/daily";
import { isTransient, type Refusal } from "../api/request";
import { formatNumber } from "../i18n/format";
import { modeText } from "../i18n/modes";
import { Gains } from "../progress/gains";
import type { Game } from "../session/game";
import { keepRun, sendRun } from "../session/kept-run";
import type { Session } from "../session/session";
import { Refused } from "../ui/answer";
import { Dialog } from "../ui/dialog";
import { Sheet } from "../ui/sheet";
import { type Stat, StatList } from "../ui/stat-list";
import { Board, CopyResult, Streak } from "./board";
import { PlayButton } from "./play-button";

const RETRY_MS = 3000;
/** Time to stop clicking for boost before there is a button to hit. */
const PAUSE_MS = 1100;

/** Null until the server has answered. It asks again for as long as the server is out of reach. */
function useVerdict(session: Session, game: Game): CheckedRun | Refusal | null {
  const [verdict, setVerdict] = useState<CheckedRun | Refusal | null>(null);
  useEffect(() => {
    const submission = keepRun(game);
    if (!submission) return;
    let [timer, isShown] = [0, true];
    const send = async (): Promise<void> => {
      const answer = await sendRun(session.progress, submission);
      if (isShown && typeof answer === "string" && isTransient(answer))
        timer = window.setTimeout(send, RETRY_MS);
      setVerdict(answer);
    };
    send();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [session, game]);
  return verdict;
}

function Figures({ checked }: { checked: CheckedRun }): JSX.Element {
  const { run, mode, score_per_point } = checked;
  const rows: Stat[] = [
    [t("daily.score"), formatNumber(run.score)],
    [t("hud.size"), formatNumber(run.best_size)],
    [t("death.kills"), formatNumber(run.kills)],
  ];
  if (score_per_point > 0) rows.push([modeText(mode, "points"), formatNumber(run.points)]);
  return <StatList look="results" rows={rows} />;
}

function standing({ own, is_best, players }: CheckedRun): string {
  if (!own) return "";
  const place = t("hud.own_place", { place: own.place, of: players });
  return is_best ? place : `${t("daily.best", { score: own.score })} · ${place}`;
}

export function DailyResult({
  session,
  game,
}: {
  session: Session;
  game: Game;
}): JSX.Element | null {
  const verdict = useVerdict(session, game);
  const checked = typeof verdict === "string" ? null : verdict;
  const refusal = typeof verdict === "string" ? verdict : null;
  const isWaiting = !checked && (!refusal || isTransient(refusal));
  const [paused, setPaused] = useState(true);
  const [showsBoard, setShowsBoard] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setPaused, PAUSE_MS, false);
    return () => clearTimeout(timer);
  }, []);
  if (paused) return null;
  return (
    <>
      <Dialog
        title={t("daily.title")}
        message={checked ? standing(checked) : isWaiting ? t("daily.checking") : ""}
      >
        {checked && <Figures checked={checked} />}
        {checked && <Streak days={checked.streak} />}
        <Refused refusal={refusal} />
        <Gains link={session.progress} />
        <div class="card-side">
          {!isWaiting && <PlayButton session={session} label={t("action.try_again")} />}
          <div class="tiles">
            {checked && <CopyResult board={checked} />}
            {checked && (
              <button type="button" onClick={() => setShowsBoard(true)}>
                {t("daily.board")}
              </button>
            )}
            <button type="button" onClick={() => session.leave()}>
              {t("action.menu")}
            </button>
          </div>
        </div>
      </Dialog>
      {showsBoard && checked && (
        <Sheet title={t("daily.board")} onClose={() => setShowsBoard(false)}>
          <Board board={checked} />
        </Sheet>
      )}
    </>
  );
}
