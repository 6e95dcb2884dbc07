// Questions to the server from a component, and the server's refusals.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../ask";

const ASK_AGAIN_MS = 5000;

/** The latest answer, or null before the first. A new `ask` is a new question. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    let wanted = true;
    const update = (): Promise<unknown> => ask().then((fresh) => wanted && setAnswer(fresh));
    const timer = setInterval(() => document.hidden || update(), ASK_AGAIN_MS);
    update();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [ask]);
  return answer;
}

export function Refused({ refusal }: { refusal: Refusal | null }): JSX.Element | null {
  return (
    refusal && (
      <p class="hint refusal" role="alert">
        {t(`refusal.${refusal}`)}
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
