// Which stored settings count.
import { expect, test } from "vitest";
import { parseChoices } from "../../src/settings/values";

test("every setting survives being stored", () => {
  const chosen = {
    quality: "low",
    reducedMotion: true,
    volume: 0,
    muted: true,
    showStats: true,
    showDebug: false,
  };
  expect(parseChoices(JSON.stringify(chosen))).toEqual(chosen);
});

test.each([null, "", "{", "null", "7", '"low"', "[1]"])("stored %j chooses nothing", (json) => {
  expect(parseChoices(json)).toStrictEqual({});
});

test.each([
  { quality: "ultra" },
  { volume: 1.5 },
  { volume: -1 },
  { volume: "1" },
  { showStats: 1 },
  { unknown: true },
])("a stored %j is dropped, and the good choice beside it is kept", (bad) => {
  expect(parseChoices(JSON.stringify({ ...bad, muted: true }))).toStrictEqual({ muted: true });
});
