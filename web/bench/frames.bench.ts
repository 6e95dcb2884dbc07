// What a crowded screen costs the page: script time in each frame, and memory over time.
// FRAMES sets how many frames are timed, and HEAP_SECONDS how long memory is watched.
import { expect, type Page } from "@playwright/test";
import { test as base } from "../tests/e2e/rig/fixtures";
import {
  type Census,
  CROWDED,
  census,
  circle,
  prepare,
  revive,
  spareTheGpu,
  VIEWPORT,
} from "./crowd";
import { traceFrames } from "./script-time";

const FRAMES = Number(process.env.FRAMES ?? 600);
const HEAP_SECONDS = Number(process.env.HEAP_SECONDS ?? 600);
const LOAD: Census = { snakes: 50, segments: 5000, orbs: 2000 };
const PARTS = ["snakes", "segments", "orbs"] as const;
const WARM_UP_SECONDS = 10;
const SPELL_SECONDS = 4;
const MAX_THIN_SPELLS = 30;
const HEAP_SAMPLES = 12;
const FLAT_GROWTH = 1.1;

const test = base.extend<{ crowded: Page }>({
  async crowded({ serve, newPlayer }, use) {
    const { url } = await serve(CROWDED);
    const player = await newPlayer({ viewport: VIEWPORT, choices: { quality: "high" } });
    await prepare(player.page);
    await spareTheGpu(player.page);
    await player.join(url);
    await circle(player.page, WARM_UP_SECONDS);
    await use(player.page);
  },
});

function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

function describe(counts: Census[]): string {
  const range = (part: keyof Census): string => {
    const values = counts.map((count) => count[part]);
    return [...new Set([Math.min(...values), Math.max(...values)])].join("-");
  };
  return PARTS.map((part) => `${range(part)} ${part}`).join(", ");
}

for (const { slowdown, limitMs } of [
  { slowdown: 1, limitMs: 4 },
  { slowdown: 4, limitMs: 12 },
]) {
  test(`script time at 1/${slowdown} of the CPU's speed`, async ({ crowded: page, browser }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const times: number[] = [];
    const counts: Census[] = [];
    // Counting is script too, so it is done between samples. One that was not crowded is left out.
    for (let thinSpells = 0; times.length < FRAMES; ) {
      await revive(page);
      const before = await census(page);
      const spell = await traceFrames(browser, page, () => circle(page, SPELL_SECONDS));
      const ends = [before, await census(page)];
      if (ends.every((count) => PARTS.every((part) => count[part] >= LOAD[part]))) {
        expect(spell.length, "frames in the trace").toBeGreaterThan(0);
        times.push(...spell);
        counts.push(...ends);
      } else {
        console.log(`Left out: a spell with only ${describe(ends)} on screen`);
        expect(++thinSpells, "spells left out").toBeLessThan(MAX_THIN_SPELLS);
      }
    }
    const [p50, p95, most] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(2));
    const rate = times.length / ((counts.length / 2) * SPELL_SECONDS);
    console.log(`On screen: ${describe(counts)}, every snake with a trail`);
    console.log(`${times.length} frames, ${rate.toFixed(0)} a second`);
    console.log(`Script CPU time a frame: p50 ${p50} ms, p95 ${p95} ms, most ${most} ms`);
    expect(Number(p95)).toBeLessThanOrEqual(limitMs);
  });
}

test("memory stays flat", async ({ crowded: page }) => {
  const devtools = await page.context().newCDPSession(page);
  const heaps: number[] = [];
  const wasms: number[] = [];
  for (let sample = 1; sample <= HEAP_SAMPLES; sample++) {
    const end = Date.now() + (1000 * HEAP_SECONDS) / HEAP_SAMPLES;
    while (Date.now() < end) {
      await circle(page, 1);
      await revive(page);
    }
    const count = await census(page);
    const wasmBytes = await page.evaluate(() => {
      // The test rig's own record, which would grow with every name.
      window.painted.length = 0;
      return window.wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    heaps.push(usedSize);
    wasms.push(wasmBytes);
    const [heap, wasm] = [usedSize, wasmBytes].map((bytes) => (bytes / 1e6).toFixed(2));
    console.log(`${sample}/${HEAP_SAMPLES}: JS ${heap} MB, wasm ${wasm} MB; ${describe([count])}`);
  }
  // The first quarter is left out: code is still being compiled, and arrays are finding their size.
  const quarter = HEAP_SAMPLES / 4;
  for (const sizes of [heaps, wasms]) {
    const early = percentile(sizes.slice(quarter, 2 * quarter), 0.5);
    expect(percentile(sizes.slice(-quarter), 0.5)).toBeLessThanOrEqual(FLAT_GROWTH * early);
  }
});
