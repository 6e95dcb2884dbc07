// Questions to the server from a component, and the server's refusals.

import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { detailsOf, isTransient, type Refusal, type SanctionDetails } from "../api/request";
import { formatTime } from "../i18n/format";
import { OwnTabLink } from "./own-tab-link";

const ASK_AGAIN_MS = 5000;

/**
 * The latest answer, or null before the first. A new `load` is a new question, which the old answer
 * does not fit. A new `version` asks the same question again at once.
 */
export function useAnswer<Answer>(
  load: () => Promise<Answer>,
  againMs = ASK_AGAIN_MS,
  version: number | string = 0,
): Answer | null {
  const [latest, setLatest] = useState<{ load: unknown; answer: Answer } | null>(null);
  useEffect(() => {
    let [asked, answered] = [0, 0];
    const update = async (): Promise<void> => {
      const nth = ++asked;
      const answer = await load();
      // A slow request may end after a later one.
      if (nth < answered) return;
      answered = nth;
      setLatest({ load, answer });
    };
    const timer = setInterval(() => document.hidden || update(), againMs);
    update();
    return () => {
      answered = Infinity;
      clearInterval(timer);
    };
  }, [load, againMs, version]);
  return latest?.load === load ? latest.answer : null;
}

/** As useAnswer, but a transient failure leaves the last answer in place, beside its refusal. */
export function useLastAnswer<Answer extends object>(
  load: () => Promise<Answer | Refusal>,
  againMs?: number,
  version?: number | string,
): { answer: Answer | null; refusal: Refusal | null } {
  const latest = useAnswer(load, againMs, version);
  const kept = useRef<Answer | null>(null);
  if (typeof latest !== "string") kept.current = latest;
  else if (!isTransient(latest)) kept.current = null;
  return { answer: kept.current, refusal: typeof latest === "string" ? latest : null };
}

export function SanctionNote({
  details,
}: {
  details?: Partial<SanctionDetails> | null;
}): JSX.Element | null {
  if (!details?.reason && !details?.until) return null;
  return (
    <span class="because">
      {details.reason && <q dir="auto">{details.reason}</q>}{" "}
      {details.until ? t("notice.until", { time: formatTime(details.until) }) : ""}
    </span>
  );
}

export function Refused({ refusal }: { refusal: Refusal | null }): JSX.Element | null {
  return (
    refusal && (
      <p class="hint refusal" role="alert">
        {t(`refusal.${refusal}`)}
        <SanctionNote details={detailsOf(refusal)} />
        {refusal === "cookie_not_kept" && <OwnTabLink />}
      </p>
    )
  );
}

interface Props<Answer> {
  load(): Promise<Answer | Refusal>;
  version?: number;
  children(answer: Answer): JSX.Element;
}

/** Shows the answer once there is one, and keeps it fresh. */
export function Answered<Answer extends object>(props: Props<Answer>): JSX.Element {
  const { answer, refusal } = useLastAnswer(props.load, undefined, props.version);
  if (!answer && !refusal) return <p class="note empty">{t("boot.waiting")}</p>;
  return (
    <>
      {answer && props.children(answer)}
      <Refused refusal={refusal} />
    </>
  );
}
