// Questions to the server from a component, and the server's refusals.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { detailsOf, type Grounds, type Refusal } from "../ask";
import { shownTime } from "../text";

const ASK_AGAIN_MS = 5000;

/** The latest answer, or null before the first. A new `ask` is a new question. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  againMs = ASK_AGAIN_MS,
): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    let wanted = true;
    const update = (): Promise<unknown> => ask().then((fresh) => wanted && setAnswer(fresh));
    const timer = setInterval(() => document.hidden || update(), againMs);
    update();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [ask, againMs]);
  return answer;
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
  children(answer: Answer): JSX.Element;
}

/** Shows the answer once there is one, and keeps it fresh. */
export function Answered<Answer extends object>({ ask, children }: Props<Answer>): JSX.Element {
  const answer = useAnswer(ask);
  if (answer === null) return <p class="note empty">{t("boot.waiting")}</p>;
  return typeof answer === "string" ? <Refused refusal={answer} /> : children(answer);
}
