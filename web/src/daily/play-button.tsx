// The button that starts a run, and why the server has refused one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import type { Session } from "../session/session";
import { Refused } from "../ui/answer";
import { takeFocus } from "../ui/focus";
import { useSingleAction } from "../ui/single-action";
import { startRun } from "./start-run";

export function PlayButton({ session, label }: { session: Session; label: string }): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { busy, run } = useSingleAction();
  const play = (): Promise<void> => run(async () => setRefusal(await startRun(session)));
  return (
    <>
      <button type="button" class="primary" ref={takeFocus} aria-disabled={busy} onClick={play}>
        {label}
      </button>
      <Refused refusal={refusal} />
    </>
  );
}
