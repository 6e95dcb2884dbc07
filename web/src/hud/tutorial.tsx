// A first game teaches steering, eating, boosting and cutting off: one line at a time, until it is done.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Stored } from "../browser/storage";
import { Header, ownSnake, Snake } from "../core/scene";
import type { Game } from "../session/game";

const STEPS = ["steer", "eat", "boost", "cut_off"] as const;
type Step = (typeof STEPS)[number];

const POLL_MS = 100;
/** A line stays long enough to be read, and does not nag for ever. */
const SHORTEST_MS = 2500;
const LONGEST_MS = 20_000;
const MEAL = 10;

const stepsDone = new Stored("localStorage", "tutorial");

/** Returns a function that says whether the player is doing what the step asks. */
function watchFor(step: Step, game: Game): () => boolean {
  let first: { heading: number; mass: number; kills: number } | undefined;
  return () => {
    const scene = game.scene();
    const own = ownSnake(scene);
    if (own < 0) return false;
    const now = {
      heading: scene.snakes[own + Snake.heading],
      mass: scene.header[Header.mass],
      kills: game.state.kills,
    };
    first ??= now;
    if (step === "steer") return Math.cos(now.heading - first.heading) < 0.5;
    if (step === "eat") return now.mass >= first.mass + MEAL;
    return step === "boost" ? scene.snakes[own + Snake.boost] > 0.5 : now.kills > first.kills;
  };
}

/** One snake overtakes another and turns across its path. */
function CutOff(): JSX.Element {
  return (
    <svg class="cut-off" viewBox="0 0 72 36" aria-hidden="true">
      <path d="M4 10h38" pathLength={1} />
      <path d="M4 28h38q10 0 10-10V4" pathLength={1} />
      <path d="M42 4l4 3M40 16l5-3" />
    </svg>
  );
}

/** Shown while the player has a snake. Nothing, once this browser has been through it. */
export function Tutorial({ game }: { game: Game }): JSX.Element | null {
  const [done, setDone] = useState(Number(stepsDone.get()));
  const step: Step | undefined = STEPS[done];
  useEffect(() => {
    if (!step) return;
    const isDoingIt = watchFor(step, game);
    let [shownMs, hasDoneIt] = [0, false];
    const timer = setInterval(() => {
      if (game.paused || document.hidden) return;
      shownMs += POLL_MS;
      hasDoneIt ||= isDoingIt();
      if (shownMs < (hasDoneIt ? SHORTEST_MS : LONGEST_MS)) return;
      stepsDone.set(`${done + 1}`);
      setDone(done + 1);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [game, step, done]);
  if (!step) return null;
  const device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  return (
    <p key={step} class="panel lesson tutorial">
      {step === "cut_off" && <CutOff />}
      {t(step === "steer" || step === "boost" ? `tutorial.${step}_${device}` : `tutorial.${step}`)}
    </p>
  );
}
