// What the core's events do to the screens' state, and which of them sound.
import { expect, test } from "vitest";
import type { CoreEvent, Party } from "../../src/core/events";
import { changeFor, cueFor, FEED_LINES, NEW_GAME } from "../../src/session/game-state";

const badge = { name: "Ada", colour: 0, bot: false };
const own: CoreEvent = { type: "own", key: 1 };
const kill: CoreEvent = { type: "kill", victim: badge, killer: badge, own: true };
const death: CoreEvent = {
  type: "death",
  cause: "border",
  killer: null,
  killerMember: 0,
  mass: 1,
  kills: 0,
  seconds: 1,
};
const party = (phase: Party["phase"]): CoreEvent => ({
  type: "party",
  phase,
  members: [],
  podium: [],
});

function run(...events: CoreEvent[]) {
  let state = NEW_GAME;
  const cues = events.flatMap((event) => {
    const cue = cueFor(state, event);
    state = { ...state, ...changeFor(state, event, 0) };
    return cue ?? [];
  });
  return { ...state, cues };
}

test("what the server repeats makes no second sound", () => {
  expect(run(own, own, kill, death, death, own).cues).toEqual(["spawn", "kill", "death", "spawn"]);
  const phases = ["free_play", "running", "running", "podium", "podium", "free_play"] as const;
  expect(run(...phases.map(party)).cues).toEqual(["round", "podium"]);
});

test("a death that the page did not see has no sound and no kill cam", () => {
  expect(run(death)).toMatchObject({ mode: "dead", recorded: false, cues: [] });
});

test("the kill that comes with a head-on death does not cut the death's sound off", () => {
  expect(run(own, death, kill).cues).toEqual(["spawn", "death"]);
});

test("the feed keeps only its newest lines", () => {
  const { feed } = run(...Array(100).fill(kill));
  expect(feed).toHaveLength(FEED_LINES);
  expect(feed.at(-1)?.id).toBe(100);
});
