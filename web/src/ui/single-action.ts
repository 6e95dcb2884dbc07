// Makes a double click, or a second press while the server is still asked, count once.
import { useRef, useState } from "preact/hooks";

/** A button that is meant to be pressed quickly has `data-repeatable`. */
const PRESSED_ONCE = "button:not([data-repeatable]), summary, .choice";

/**
 * For an `onClickCapture`. Drops the later clicks of a double click, as the first may have put
 * something else under the pointer: another button, or a sheet and its backdrop.
 */
export function dropRepeatedClicks(event: MouseEvent): void {
  const target = event.target as Element;
  if (event.detail < 2 || !(target.matches("dialog") || target.closest(PRESSED_ONCE))) return;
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
