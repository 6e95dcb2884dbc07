// Grid Snake, on the real WebAssembly module.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { instantiate } from "../../src/core/core";
import { GridCore, type GridExports } from "../../src/grid/grid-core";
import { GridSession } from "../../src/grid/grid-session";
import { BestScore, type GridMode, parseSetup } from "../../src/grid/setup";
import { PadTurns } from "../../src/grid/steering";

const module = new WebAssembly.Module(
  readFileSync(new URL("../../../build/wasm/grid.wasm", import.meta.url)),
);

async function playing(mode: GridMode): Promise<GridSession> {
  const gridSession = new GridSession(await GridCore.create(module), mode);
  gridSession.start();
  while (gridSession.stage !== "playing") gridSession.advance(16);
  return gridSession;
}

test("the solver takes the native build's steps", async () => {
  expect((await instantiate<GridExports>(module)).coil_grid_solve(16, 1)).toBe(4647);
});

test.each([30, 60, 144, 360])("a step takes 100 ms at %i frames a second", async (rate) => {
  const gridSession = await playing("classic");
  for (let frame = 0; frame < 2.05 * rate; frame++) gridSession.advance(1000 / rate);
  expect(gridSession.scene.steps).toBe(20);
});

test("a stalled frame takes one step, and a pause none", async () => {
  const gridSession = await playing("classic");
  gridSession.advance(60_000);
  expect(gridSession.scene.steps).toBe(1);
  gridSession.pause();
  gridSession.advance(500);
  gridSession.resume();
  gridSession.turn(3);
  gridSession.turn(1);
  while (gridSession.stage !== "playing") gridSession.advance(500);
  expect(gridSession.scene.steps).toBe(1);
  gridSession.advance(100);
  expect(gridSession.scene.snakes[0].heading).toBe(1);
});

test("the solver ends on a win at any speed", async () => {
  const gridSession = await playing("solver");
  gridSession.choose({ size: 10 });
  gridSession.start();
  gridSession.stepsPerSecond = 2 ** 14;
  while (gridSession.stage === "playing") gridSession.advance(16);
  expect(gridSession.scene).toMatchObject({ outcome: "won", score: 99, fruits: [] });
});

test("a stored choice that is not offered gives way to the default, alone", () => {
  expect(parseSetup({ size: 31, stepMs: 50, rival: "evil" })).toEqual({
    size: 40,
    stepMs: 50,
    rival: "medium",
  });
});

test("a best score is kept for its own kind of game, and a worse one never replaces it", () => {
  const kept = new Map<string, string>();
  vi.stubGlobal("location", { href: "http://coil.test/" });
  vi.stubGlobal("localStorage", { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });
  const setup = parseSetup({});
  const [tab, otherTab] = [new BestScore("classic", setup), new BestScore("classic", setup)];
  tab.offer(9);
  otherTab.offer(4);
  expect(new BestScore("classic", setup).value).toBe(9);
  expect(new BestScore("classic", { ...setup, size: 20 }).value).toBe(0);
  expect(new BestScore("battle", setup).value).toBe(0);
  vi.unstubAllGlobals();
});

test("a d-pad's newer arrow turns the snake either way round, and a slanted stick does not flutter", () => {
  const turns = (ways: number[][]) => {
    const pad = new PadTurns();
    return ways.map(([x, y]) => pad.read(Math.atan2(y, x)));
  };
  expect(
    turns([
      [1, 0],
      [1, -1],
      [1, -1],
      [0, -1],
    ]),
  ).toEqual([0, 3, null, null]);
  expect(
    turns([
      [1, 0],
      [1, 1],
      [0, 1],
    ]),
  ).toEqual([0, 1, null]);
  expect(
    turns([
      [1, 0],
      [0.7, 0.72],
      [0.72, 0.7],
      [0.7, 0.72],
    ]),
  ).toEqual([0, null, null, null]);
});
