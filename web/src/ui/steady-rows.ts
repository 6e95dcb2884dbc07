// Keeps a live list's rows in place while someone is about to act on one.
import type { RefCallback } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { useRefresh } from "./refresh";

/** How long a touch, or a pointer that rests on no control, holds the list. */
const LINGER_MS = 3000;
/** A finger gives no warning. If it lands this soon after the rows moved, it aimed at the old ones. */
const REACTION_MS = 400;
const CHECK_MS = 250;
const CONTROLS = "button, a, summary";

export interface SteadyRows<Row> {
  rows: Row[];
  /** Whether the row has left the live list and only keeps its place. Dim it. */
  isGone(row: Row): boolean;
  /** For the element around the rows. */
  ref: RefCallback<HTMLElement>;
}

class Hold<Row> {
  shown = new Map<unknown, Row>();
  /** Whether `shown` differs from the live list. */
  behind = false;
  movedMs = -Infinity;
  private list: HTMLElement | null = null;
  private pointedMs = -Infinity;
  private onControl = false;
  private listening = new AbortController();

  get active(): boolean {
    if (!this.list) return false;
    if (this.onControl || performance.now() - this.pointedMs < LINGER_MS) return true;
    return this.list.querySelector(":focus-visible, dialog[open]") !== null;
  }

  watch(list: HTMLElement | null, catchUp: () => void): void {
    this.listening.abort();
    this.list = list;
    this.onControl = false;
    if (!list) return;
    this.listening = new AbortController();
    const { signal } = this.listening;
    let mistimed = false;
    const point = ({ target, pointerType }: PointerEvent): void => {
      this.pointedMs = performance.now();
      this.onControl = pointerType !== "touch" && (target as Element).closest(CONTROLS) !== null;
    };
    const press = (event: PointerEvent): void => {
      mistimed = event.pointerType === "touch" && performance.now() - this.movedMs < REACTION_MS;
      point(event);
    };
    const leave = ({ pointerType }: PointerEvent): void => {
      this.onControl = false;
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
    list.addEventListener("pointerleave", leave, { signal });
    list.addEventListener("click", click, { signal, capture: true });
    const timer = setInterval(() => this.behind && !this.active && catchUp(), CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}

/**
 * While a pointer, a finger, the keyboard's focus or an open sheet is on the list, its rows keep
 * their order and none is removed. What a row says stays fresh. New rows wait, or go at the end.
 */
export function useSteadyRows<Row>(
  live: readonly Row[],
  keyOf: (row: Row) => unknown,
  newRows: "wait" | "append" = "append",
): SteadyRows<Row> {
  const refresh = useRefresh();
  const kept = useRef<Hold<Row>>();
  kept.current ??= new Hold();
  const hold = kept.current;
  const fresh = new Map(live.map((row) => [keyOf(row), row]));
  const freshKeys = [...fresh.keys()];
  const isMoved = (): boolean => [...hold.shown.keys()].some((key, nth) => key !== freshKeys[nth]);
  if (hold.active && hold.shown.size > 0) {
    for (const [key, row] of fresh) {
      if (newRows === "append" || hold.shown.has(key)) hold.shown.set(key, row);
    }
  } else {
    if (isMoved()) hold.movedMs = performance.now();
    hold.shown = fresh;
  }
  hold.behind = hold.shown.size !== fresh.size || isMoved();
  return {
    rows: [...hold.shown.values()],
    isGone: (row) => !fresh.has(keyOf(row)),
    ref: useCallback((list) => hold.watch(list, refresh), [hold, refresh]),
  };
}
