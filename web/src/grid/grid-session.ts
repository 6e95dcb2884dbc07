// One grid mode's life: a demo behind the start screen, the countdown, play, pauses and the end.
import type { GridCore, GridOptions } from "./grid-core";
import type { GridScene, Heading, Incident } from "./grid-scene";
import { BestScore, type GridMode, loadSetup, type Setup, saveSetup } from "./setup";

export type GridStage = "start" | "countdown" | "playing" | "paused" | "over";

const COUNT_FROM = 3;
const COUNT_MS = 650;
const DEMO_STEP_MS = 70;
/** In steps, so that its snake has grown a little. */
const DEMO_HEAD_START = 300;
/** A frame that stalls must not take more steps than the player could have steered. */
const MAX_FRAME_MS = 100;
/** Without a limit, the solver's work would make each frame later than the last. */
const MAX_STEPS_IN_FRAME = 200;

export interface GridListener {
  changed(): void;
  happened(incident: Incident): void;
}

export class GridSession {
  stage: GridStage = "start";
  setup = loadSetup();
  best: BestScore;
  /** The best score when this game began. */
  scoreToBeat = 0;
  /** For the solver, whose speed can change as it plays. */
  stepsPerSecond = 32;
  scene: GridScene;
  listener: GridListener = { changed() {}, happened() {} };
  private clockMs = 0;
  private countdownMs = 0;
  private firstTurn: Heading | null = null;
  private shown = "";

  constructor(
    private readonly core: GridCore,
    readonly mode: GridMode,
  ) {
    this.best = new BestScore(mode, this.setup);
    this.scene = this.open();
  }

  /** From COUNT_FROM down to 1. */
  get count(): number {
    return Math.ceil(this.countdownMs / COUNT_MS);
  }

  /** Until the rival is back; 0 while it is here. */
  get rivalSeconds(): number {
    return Math.ceil((this.scene.rivalWait * this.stepMs) / 1000);
  }

  get stepMs(): number {
    if (this.stage === "start") return DEMO_STEP_MS;
    return this.mode === "solver" ? 1000 / this.stepsPerSecond : this.setup.stepMs;
  }

  /** Whether a person's snake is moving, or about to. */
  get steering(): boolean {
    return this.mode !== "solver" && (this.stage === "playing" || this.stage === "countdown");
  }

  choose(choices: Partial<Setup>): void {
    this.setup = { ...this.setup, ...choices };
    saveSetup(choices);
    this.best = new BestScore(this.mode, this.setup);
    if (choices.size) this.showStart();
    else this.listener.changed();
  }

  showStart(): void {
    this.stage = "start";
    this.scene = this.open();
    this.listener.changed();
  }

  start(): void {
    this.scoreToBeat = this.best.value;
    this.resume();
    this.scene = this.open();
  }

  pause(): void {
    if (this.stage === "playing" || this.stage === "countdown") this.enter("paused");
  }

  resume(): void {
    this.countdownMs = COUNT_FROM * COUNT_MS;
    this.firstTurn = null;
    this.enter(this.mode === "solver" ? "playing" : "countdown");
  }

  /** Of the presses during a countdown, only the last counts. */
  turn(heading: Heading): void {
    if (this.stage === "countdown") this.firstTurn = heading;
    else if (this.steering) this.core.turn(heading);
  }

  advance(elapsedMs: number): void {
    if (this.stage === "countdown") this.countDown(Math.min(elapsedMs, COUNT_MS));
    else if (this.stage === "start" || this.stage === "playing") this.run(elapsedMs);

    const { score, rivalDeaths, steps } = this.scene;
    const shown = [
      this.count,
      score,
      rivalDeaths,
      this.rivalSeconds,
      this.steering || steps,
    ].join();
    if (shown !== this.shown && this.stage !== "start") this.listener.changed();
    this.shown = shown;
  }

  private countDown(elapsedMs: number): void {
    this.countdownMs -= elapsedMs;
    if (this.countdownMs > 0) return;
    this.enter("playing");
    if (this.firstTurn !== null) this.turn(this.firstTurn);
  }

  private run(elapsedMs: number): void {
    this.clockMs += Math.min(elapsedMs, MAX_FRAME_MS, MAX_STEPS_IN_FRAME * this.stepMs);
    this.scene = this.core.draw(this.clockMs, this.stepMs);
    const { incidents, outcome, score } = this.scene;
    // At the solver's top speeds there are dozens.
    for (const incident of incidents.slice(-2)) this.listener.happened(incident);
    if (this.steering && incidents.length > 0) this.best.offer(score);
    if (outcome === "open") return;
    if (this.stage === "start") this.scene = this.open();
    else this.enter("over");
  }

  private open(): GridScene {
    const { mode, setup } = this;
    const demo = this.stage === "start";
    const options: GridOptions = {
      size: setup.size,
      stepMs: this.stepMs,
      first: mode === "solver" ? "solver" : demo ? "medium" : "person",
      rival: mode !== "battle" ? null : demo ? "medium" : setup.rival,
    };
    this.core.open(options, Math.random() * 2 ** 32);
    if (demo) {
      this.core.draw(this.clockMs++, this.stepMs);
      this.core.draw(this.clockMs, 1 / DEMO_HEAD_START);
    }
    return this.core.draw(this.clockMs, this.stepMs);
  }

  private enter(stage: GridStage): void {
    this.stage = stage;
    this.listener.changed();
  }
}
