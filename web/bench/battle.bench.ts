// What one move of the hard grid AI takes in Chromium's WebAssembly, over 200 seeded battles.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { GRID_MINDS, GridHeader } from "@wasm/constants";
import type { CoreExports } from "../src/core/core";
import type { GridExports } from "../src/grid/grid-core";

test("a move of the hard AI", async ({ page }) => {
  test.setTimeout(600_000);
  const wasm = readFileSync(new URL("../../build/wasm/grid.wasm", import.meta.url));
  const figures = await page.evaluate(
    async ({ bytes, GridHeader, MEDIUM, HARD }) => {
      const { instance } = await WebAssembly.instantiate(Uint8Array.from(bytes));
      const core = instance.exports as unknown as CoreExports & GridExports;
      core._initialize();
      const times: number[] = [];
      for (let battle = 0; battle < 200; battle++) {
        const [first, rival] = battle % 2 ? [MEDIUM, HARD] : [HARD, MEDIUM];
        core.coil_grid_open(40, 100, first, rival, battle >> 1);
        for (let step = 0; step < 20_000; step++) {
          const start = performance.now();
          core.coil_grid_draw(100 * step, 100);
          times.push(performance.now() - start);
          const header = new Float32Array(core.memory.buffer, core.coil_grid_header());
          if (header[GridHeader.outcome] || header[GridHeader.rivalDeaths]) break;
        }
      }
      times.sort((a, b) => a - b);
      const at = (share: number) => times[Math.floor(share * (times.length - 1))];
      const meanMs = times.reduce((sum, ms) => sum + ms) / times.length;
      const over5Ms = times.filter((ms) => ms > 5).length;
      return {
        moves: times.length,
        meanMs,
        p99Ms: at(0.99),
        p999Ms: at(0.999),
        maxMs: at(1),
        over5Ms,
      };
    },
    {
      bytes: [...wasm],
      GridHeader,
      MEDIUM: GRID_MINDS.indexOf("medium"),
      HARD: GRID_MINDS.indexOf("hard"),
    },
  );
  console.log(figures);
  expect(figures.p999Ms).toBeLessThan(5);
});
