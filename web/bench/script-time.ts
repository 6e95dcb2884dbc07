// Script time per frame, from a trace of the page's main thread. It is the thread's CPU time, so
// waiting for the GPU process, or for a core on a busy machine, does not count.
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** All in microseconds: the start, the length, and the thread's CPU time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const FRAME = "FireAnimationFrame";
/** Every way into script, and the collection of its garbage. */
const SCRIPT = [FRAME, "FunctionCall", "RunMicrotasks", "MinorGC", "MajorGC"];

/** All the script that ran from the start of each frame to the start of the next. */
function frameTimesMs(events: TraceEvent[]): number[] {
  const main = events.find(({ name }) => name === FRAME);
  const own = events
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const times = [0];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of own) {
    if (name === "BeginMainThreadFrame") times.push(0);
    if (!SCRIPT.includes(name) || ts < countedUntil) continue;
    countedUntil = ts + dur;
    times[times.length - 1] += tdur / 1000;
  }
  return times.slice(1, -1);
}

export async function traceFrames(
  browser: Browser,
  page: Page,
  during: () => Promise<void>,
): Promise<number[]> {
  const categories = [
    "devtools.timeline",
    "v8.execute",
    "disabled-by-default-devtools.timeline.frame",
  ];
  await browser.startTracing(page, { categories });
  await during();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return frameTimesMs(traceEvents);
}
