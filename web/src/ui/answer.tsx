// Questions to the server from a component, and the server's refusals.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { detailsOf, type Grounds, type Refusal } from "../ask";
import { shownTime } from "../text";

const ASK_AGAIN_MS = 5000;

/** These say nothing about what was asked for, so what is on the screen stays. */
const PASSING: Refusal[] = [
  "unreachable",
  "server_busy",
  "server_error",
  "stopping",
  "storage_failed",
  "too_many_requests",
];

/**
 * The latest answer, or null before the first. A new `ask` is a new question, which the old answer
 * does not fit. A new `version` asks the same question again at once.
 */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  againMs = ASK_AGAIN_MS,
  version = 0,
): Answer | null {
  const [latest, setLatest] = useState<{ ask: unknown; answer: Answer } | null>(null);
  useEffect(() => {
    let [asked, answered] = [0, 0];
    const update = async (): Promise<void> => {
      const nth = ++asked;
      const answer = await ask();
      // A slow request may end after a later one.
      if (nth < answered) return;
      answered = nth;
      setLatest({ ask, answer });
    };
    const timer = setInterval(() => document.hidden || update(), againMs);
    update();
    return () => {
      answered = Infinity;
      clearInterval(timer);
    };
  }, [ask, againMs, version]);
  return latest?.ask === ask ? latest.answer : null;
}

/** As useAnswer, but a passing failure leaves the last answer in place, beside its refusal. */
export function useLastAnswer<Answer extends object>(
  ask: () => Promise<Answer | Refusal>,
  againMs?: number,
  version?: number,
): { answer: Answer | null; refusal: Refusal | null } {
  const latest = useAnswer(ask, againMs, version);
  const kept = useRef<Answer | null>(null);
  if (typeof latest !== "string") kept.current = latest;
  else if (!PASSING.includes(latest)) kept.current = null;
  return { answer: kept.current, refusal: typeof latest === "string" ? latest : null };
}

export function Because({ grounds }: { grounds?: Partial<Grounds> | null }): JSX.Element | null {
  if (!grounds?.reason && !grounds?.until) return null;
  return (
    <span class="because">
      {grounds.reason && <q dir="auto">{grounds.reason}</q>}{" "}
      {grounds.until ? t("notice.until", { time: shownTime(grounds.until) }) : ""}
    </span>
  );
}

export function Refused({ refusal }: { refusal: Refusal | null }): JSX.Element | null {
  return (
    refusal && (
      <p class="hint refusal" role="alert">
        {t(`refusal.${refusal}`)}
        <Because grounds={detailsOf(refusal)} />
      </p>
    )
  );
}

interface Props<Answer> {
  ask(): Promise<Answer | Refusal>;
  version?: number;
  children(answer: Answer): JSX.Element;
}

/** Shows the answer once there is one, and keeps it fresh. */
export function Answered<Answer extends object>(props: Props<Answer>): JSX.Element {
  const { answer, refusal } = useLastAnswer(props.ask, undefined, props.version);
  if (!answer && !refusal) return <p class="note empty">{t("boot.waiting")}</p>;
  return (
    <>
      {answer && props.children(answer)}
      <Refused refusal={refusal} />
    </>
  );
}
