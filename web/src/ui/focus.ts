// Moves the keyboard's focus as controls come and go.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isFramed } from "../browser/frame";

/** Nothing takes the focus from the chat or a report, or the next key typed would press a button. */
export function isChatting(): boolean {
  return document.activeElement?.closest(".chat, .reporting") != null;
}

/** For a `ref`. The `autofocus` attribute works only once in a page's life. */
export function takeFocus(element: HTMLElement | null): void {
  // A frame would scroll the page around it, and take the keys that are meant for that page.
  if (isFramed && !document.hasFocus()) return;
  if (!isChatting()) element?.focus();
}

/** When a control in the box goes while it has the focus, what was around it takes the focus. */
export function useFocusKept(box: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    if (!box.current) return;
    let path: HTMLElement[] = [];
    box.current.addEventListener("focusin", (event) => {
      path = event.composedPath().filter((step) => step instanceof HTMLElement);
    });
    const watcher = new MutationObserver(() => {
      if (path.length === 0 || path[0].isConnected) return;
      // One that is hidden refuses it.
      for (const holder of path.filter(({ isConnected }) => isConnected)) {
        if (document.activeElement !== document.body) return;
        if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
      }
    });
    watcher.observe(box.current, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [box]);
}
