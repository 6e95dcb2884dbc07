// Keeps a live list's rows in place while someone is about to act on one.
import type { RefCallback } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { useRefresh } from "./refresh";

/** How long a touch, or a pointer that rests on no control, holds the list. */
const LINGER_MS = 3000;
/** How long a row that has been pressed open, or the keyboard's focus, holds it. */
const CHOOSING_MS = 10_000;
/** A finger gives no warning. If it lands this soon after the rows moved, it aimed at the old ones. */
const REACTION_MS = 400;
const CHECK_MS = 250;
const CONTROL = ":is(button, a, summary)";

export interface StableRows<Row> {
  rows: Row[];
  /** Whether the row has left the live list and only keeps its place. Dim it. */
  isGone(row: Row): boolean;
  /** Whether the live list differs from `rows`. */
  paused: boolean;
  /** Whether the rows must stay where they are, so that the list must not scroll either. */
  isHeld: boolean;
  /** For the element around the rows. */
  ref: RefCallback<HTMLElement>;
}

const watching = new Set<Hold<unknown>>();

class Hold<Row> {
  /** Null before the first render. */
  shown: Map<unknown, Row> | null = null;
  heldAtRender = false;
  movedMs = -Infinity;
  private list: HTMLElement | null = null;
  private pointedMs = -Infinity;
  private pressedMs = -Infinity;
  /** A touch leaves `:hover` behind on what it touched. */
  private hovers = false;
  private listening = new AbortController();

  constructor(readonly newRows: "wait" | "append") {}

  get held(): boolean {
    return this.newRows === "wait" ? [...watching].some((hold) => hold.active) : this.active;
  }

  private get active(): boolean {
    if (!this.list) return false;
    if (performance.now() - this.pointedMs < LINGER_MS) return true;
    const choosing = performance.now() - this.pressedMs < CHOOSING_MS;
    const chosen = `[aria-expanded=true], ${CONTROL}:focus-visible`;
    if (choosing && this.list.querySelector(chosen)) return true;
    if (this.hovers && this.list.querySelector(`${CONTROL}:hover`)) return true;
    return this.list.querySelector("dialog[open]") !== null;
  }

  watch(list: HTMLElement | null, catchUp: () => void): void {
    this.listening.abort();
    this.list = list;
    watching.delete(this);
    if (!list) return;
    watching.add(this);
    this.listening = new AbortController();
    const { signal } = this.listening;
    let mistimed = false;
    const point = ({ pointerType }: PointerEvent): void => {
      this.pointedMs = performance.now();
      this.hovers = pointerType !== "touch";
    };
    const choose = (): void => {
      this.pressedMs = performance.now();
    };
    const press = (event: PointerEvent): void => {
      mistimed = event.pointerType === "touch" && performance.now() - this.movedMs < REACTION_MS;
      choose();
      point(event);
    };
    const leave = ({ pointerType }: PointerEvent): void => {
      this.pointedMs = pointerType === "touch" ? performance.now() : -Infinity;
    };
    const click = (event: MouseEvent): void => {
      if (!mistimed) return;
      mistimed = false;
      event.preventDefault();
      event.stopPropagation();
    };
    list.addEventListener("pointermove", point, { signal });
    list.addEventListener("pointerdown", press, { signal });
    list.addEventListener("focusin", choose, { signal });
    list.addEventListener("keydown", choose, { signal });
    list.addEventListener("pointerleave", leave, { signal });
    list.addEventListener("click", click, { signal, capture: true });
    const timer = setInterval(() => this.heldAtRender && !this.held && catchUp(), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}

/**
 * While a pointer, a finger, the keyboard's focus or an open sheet is on the list, its rows keep
 * their order and none is removed. What a row says stays fresh. New rows go at the end, or wait.
 * A list whose rows wait is also held while any other is, as it could push that one down the page.
 */
export function useStableRows<Row>(
  live: readonly Row[],
  keyOf: (row: Row) => unknown,
  newRows: "wait" | "append" = "append",
): StableRows<Row> {
  const refresh = useRefresh();
  const kept = useRef<Hold<Row>>();
  kept.current ??= new Hold(newRows);
  const hold = kept.current;
  const fresh = new Map(live.map((row) => [keyOf(row), row]));
  const freshKeys = [...fresh.keys()];
  let shown = hold.shown ?? fresh;
  const isMoved = (): boolean => [...shown.keys()].some((key, nth) => key !== freshKeys[nth]);
  hold.heldAtRender = hold.held;
  if (hold.heldAtRender) {
    for (const [key, row] of fresh) {
      if (newRows === "append" || shown.has(key)) shown.set(key, row);
    }
  } else {
    if (isMoved()) hold.movedMs = performance.now();
    shown = fresh;
  }
  hold.shown = shown;
  return {
    rows: [...shown.values()],
    isGone: (row) => !fresh.has(keyOf(row)),
    paused: shown.size !== fresh.size || isMoved(),
    isHeld: hold.heldAtRender,
    ref: useCallback((list) => hold.watch(list, refresh), [hold, refresh]),
  };
}
