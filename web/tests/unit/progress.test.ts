// Adding up progress, and keeping it through failures and other devices.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SKIN_PARTS } from "../../src/core/skin";
import en from "../../src/locales/en.json";
import { achievementsOf, MEASURES } from "../../src/progress/achievements";
import { levelOf } from "../../src/progress/levels";
import { UNLOCKS, unlockedBy } from "../../src/progress/unlocks";
import { readProgress, withAddition } from "../../src/session/progress-figures";

const NOTHING = readProgress(null);

test("totals add up, the greater best counts, and an addition counts once", () => {
  const life = { totals: { kills: 2 }, bests: { size: 50 } };
  const once = withAddition(NOTHING, "a", life);
  expect(withAddition(once, "a", life)).toEqual(once);
  expect(withAddition(once, "b", { totals: { kills: 3 }, bests: { size: 20 } })).toMatchObject({
    totals: { kills: 5 },
    bests: { size: 50 },
  });
});

test("damaged progress keeps what can be read, and what a later release has added", () => {
  const stored = {
    totals: { kills: "many", lives: 3, later: 1 },
    bests: 7,
    recent: [null, { at: 1 }],
  };
  expect(readProgress(stored)).toEqual({ ...NOTHING, totals: { lives: 3, later: 1 } });
});

test("a level starts where the one before ends", () => {
  const at = (xp: number) => levelOf({ ...NOTHING, totals: { size: 20 * xp } });
  expect([0, 99, 100, 299, 300, 4500].map((xp) => at(xp).level)).toEqual([1, 1, 2, 2, 3, 10]);
  expect(at(350)).toMatchObject({ gained: 50, needed: 300 });
});

test("a newcomer has earned nothing, every new cosmetic is locked, and no trail is", () => {
  expect(achievementsOf(NOTHING).filter(({ earned }) => earned)).toEqual([]);
  expect(unlockedBy(NOTHING)).toEqual([]);
  const { trail: _, ...parts } = SKIN_PARTS;
  const cosmetics = Object.entries(parts).flatMap(([part, choices]) =>
    choices.slice(1).map((one) => `${part} ${one}`),
  );
  expect(UNLOCKS.map(({ part, choice }) => `${part} ${choice}`).sort()).toEqual(cosmetics.sort());
  expect(achievementsOf(NOTHING).map(({ key }) => key)).toEqual(
    Object.keys(en.progress.achievements),
  );
  expect(Object.keys(MEASURES)).toEqual(Object.keys(en.progress.measures));
});

let server: { revision: number; progress: object };
let failure: "before" | "after" | "other device" | null;

beforeEach(() => {
  vi.resetModules();
  server = { revision: 0, progress: {} };
  vi.stubGlobal("location", { href: "http://coil.test/" });
  vi.doMock("../../src/api/request", () => ({
    async callApi(method: string, _path: string, body: typeof server) {
      if (failure === "before") return "unreachable";
      if (method === "GET") return server;
      if (failure === "other device") {
        server = { revision: server.revision + 1, progress: { totals: { kills: 10 } } };
        failure = null;
      }
      if (body.revision !== server.revision) return "stale_progress";
      server = { revision: server.revision + 1, progress: body.progress };
      return failure === "after" ? "unreachable" : server;
    },
  }));
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["before", 1],
  ["after", 1],
  ["other device", 11],
] as const)("a game counts exactly once when a save fails: %s", async (kind, kills) => {
  const { ProgressStore } = await import("../../src/session/progress-store");
  const { addToOutbox, outbox } = await import("../../src/session/progress-outbox");
  const store = new ProgressStore({ owner: "7", fresh: new Set() });
  addToOutbox("7", { totals: { kills: 1 }, bests: {} });
  failure = kind;
  await store.sync();
  expect(store.progress?.totals.kills).toBe(kills);
  failure = null;
  await store.sync();
  expect(server.progress).toMatchObject({ totals: { kills } });
  expect(outbox.getObject()).toEqual({});
});
