// Which keys to its own rooms the browser keeps.
import { afterEach, expect, test, vi } from "vitest";
import { OwnerKeys } from "../../src/session/owner-keys";

afterEach(() => vi.useRealTimers());

test("many newer rooms push out an old room's key, but not an event's", () => {
  const keys = new OwnerKeys();
  keys.add("event", "a", true);
  keys.add("old", "b", false);
  for (let room = 0; room < 30; room++) keys.add(`room${room}`, "c", false);
  expect([keys.find("event"), keys.find("old")]).toEqual(["a", undefined]);
  expect(keys.ids.slice(0, 2)).toEqual(["event", "room29"]);
});

test("a missing room is forgotten at once, and an event only when it stays missing", () => {
  vi.useFakeTimers();
  const keys = new OwnerKeys();
  keys.add("event", "a", true);
  keys.add("room", "b", false);
  for (const id of ["event", "room", "event"]) keys.noteLookup(id, false);
  expect(keys.ids).toEqual(["event"]);

  keys.noteLookup("event", true);
  vi.advanceTimersByTime(3_600_000);
  keys.noteLookup("event", false);
  expect(keys.ids).toEqual(["event"]);
  vi.advanceTimersByTime(3_600_000);
  keys.noteLookup("event", false);
  expect(keys.ids).toEqual([]);
});
