// Makes a double click, or a second press while the server is still asked, count once.
import { useRef, useState } from "preact/hooks";

/**
 * For an `onClickCapture`. Drops the later clicks of a double click on the buttons inside, where
 * the first click may have changed what is under the pointer.
 */
export function dropRepeatedClicks(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

interface SingleAction {
  busy: boolean;
  /** Does nothing while an earlier action is running. */
  run(action: () => Promise<unknown>): Promise<void>;
}

export function useSingleAction(): SingleAction {
  // State alone would be late: it changes at the next render.
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = async (action: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await action();
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return { busy, run };
}
