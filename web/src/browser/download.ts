// Hands the player a file that the page has made.

/** The browser may still be asking where to save it. */
const KEPT_MS = 60_000;

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
