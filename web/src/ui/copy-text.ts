// Copies a text that need not be on the screen.

export function fillClipboard(event: ClipboardEvent, text: string): void {
  event.clipboardData?.setData("text/plain", text);
  event.preventDefault();
}

/** Unlike navigator.clipboard, this works on a LAN address too, which is no secure context. */
export function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent): void => fillClipboard(event, text);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
