// Moves the keyboard's focus to a screen's main control as it appears.

/** For a `ref`. The `autofocus` attribute works only once in a page's life. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
