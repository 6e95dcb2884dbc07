// Questions to the server from a component, and the server's refusals.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../session/api";

const ASK_AGAIN_MS = 5000;

/** The latest answer, or null before the first. `ask` must be the same function at each render. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    const update = (): Promise<void> => ask().then(setAnswer);
    const timer = setInterval(update, ASK_AGAIN_MS);
    update();
    return () => clearInterval(timer);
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
