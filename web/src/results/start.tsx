// Starts the page at ?results=KEY, which needs neither the wasm core nor WebGL.
import type { JSX } from "preact";
import { ResultsPage } from "./page";
import "./results.css";

/** A printout has every round, and afterwards the reader's own choice is back. */
function openRoundsForPrinting(): void {
  let closed: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open])")];
    for (const round of closed) round.open = true;
  });
  addEventListener("afterprint", () => {
    for (const round of closed) round.open = false;
  });
}

export async function start(key: string): Promise<JSX.Element> {
  openRoundsForPrinting();
  return <ResultsPage resultsKey={key} />;
}
