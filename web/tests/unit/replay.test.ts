// Reading what the module of another release says.
import { expect, test } from "vitest";
import { readEvents } from "../../src/replay/read-events";
import { sourcesOf } from "../../src/replay/read-scene";

test("a field is found by its name, wherever it lay, and one that is new or longer stays empty", () => {
  const ours = { x: 0, powers: 1, added: 4, y: 5, size: 6 };
  const theirs = { y: 0, dropped: 1, x: 2, powers: 3, size: 5 };
  expect(sourcesOf(ours, theirs)).toEqual([2, 3, 4, -1, -1, 0]);
});

test("events are copied within bounds, and those that a replay has no use for are dropped", () => {
  const { events, boards } = readEvents({
    events: [
      {
        type: "appear",
        key: 3,
        name: { type: "img" },
        colour: 1e9,
        team: 99,
        skin: { trail: "later" },
        extra: 1,
      },
      { type: "dismissal", reason: "Visit my site" },
      { type: "round", mode: "later", phase: "later" },
    ],
  });
  const skin = { head: 255, body: [255], trail: "none" };
  expect(events).toEqual([
    {
      type: "appear",
      key: 3,
      name: "[object Object]",
      colour: 255,
      team: 4,
      bot: false,
      account: false,
      skin,
    },
  ]);
  expect(boards).toEqual({ round: { mode: "free", phase: "free_play" } });
});
