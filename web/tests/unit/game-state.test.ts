// What the core's events do to the screens' state, and which of them sound.
import { expect, test } from "vitest";
import type { CoreEvent, Round, ScoreRow } from "../../src/core/events";
import {
  changeFor,
  cueFor,
  FEED_LINES,
  isOutOfRound,
  NEW_GAME,
} from "../../src/session/game-state";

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
const round = (phase: Round["phase"]): CoreEvent => ({
  type: "round",
  mode: "free",
  teams: 0,
  phase,
  nextIsDue: false,
  seriesRound: 1,
  seriesRounds: 1,
  paused: false,
  resuming: false,
  notice: "",
});
const scores = (remaining: number, top: ScoreRow[] = []): CoreEvent => ({
  type: "scores",
  mode: "free",
  teamPoints: [],
  winningTeam: 0,
  ranked: 2,
  remaining,
  top,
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
  expect(run(...phases.map(round)).cues).toEqual(["round", "podium"]);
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

test("a player is out only of a running round that counts who remains, or says that they are", () => {
  const seating = { type: "seating", member: 7 } as CoreEvent;
  const outRow = (id: number) => ({ id, out: true }) as ScoreRow;
  const isOut = (...events: CoreEvent[]) => isOutOfRound(run(seating, death, ...events));
  expect(isOut(round("running"), scores(2))).toBe(true);
  expect(isOut(round("running"), scores(0, [outRow(7)]))).toBe(true);
  expect(isOut(round("running"), scores(0, [outRow(8)]))).toBe(false);
  expect(isOut(round("podium"), scores(1, [outRow(7)]))).toBe(false);
});
