// Moves the keyboard's focus to a screen's main control as it appears.

/** Nothing takes the focus from the chat, or the next key typed would press a button. */
export function isChatting(): boolean {
  return document.activeElement?.closest(".chat") != null;
}

/** For a `ref`. The `autofocus` attribute works only once in a page's life. */
export function takeFocus(element: HTMLElement | null): void {
  if (!isChatting()) element?.focus();
}
