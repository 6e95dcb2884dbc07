// Two lines that teach the mode, for some seconds on entering and when a round starts.
import { MODES } from "@wasm/constants";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ModeKey, Round } from "../core/events";
import { modeText } from "../i18n/modes";

const SHOWN_MS = 8000;

/** The mode to teach now, if any. A lesson waits while the arena is `covered`. */
export function useLesson(round: Round | null, covered: boolean): ModeKey | null {
  const mode = round?.mode;
  const running = round?.phase === "running";
  const [due, setDue] = useState<ModeKey | null>(null);
  const lastMode = useRef<ModeKey | undefined>(undefined);
  useEffect(() => {
    const isNew = mode !== lastMode.current;
    lastMode.current = mode;
    // The tutorial teaches plain play.
    const teaches = running || (isNew && mode !== MODES[0].key);
    setDue(mode && teaches ? mode : null);
  }, [mode, running]);
  useEffect(() => {
    if (!due || covered) return;
    const timer = setTimeout(() => setDue(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [due, running, covered]);
  return covered ? null : due;
}

export function Lesson({ mode }: { mode: ModeKey }): JSX.Element {
  return (
    <p class="panel lesson">
      <span>{modeText(mode, "about")}</span> <b>{modeText(mode, "howToWin")}</b>
    </p>
  );
}
