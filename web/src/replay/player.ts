// A replay as it is being watched: its clock, its camera, and the latest frame.

import type { Scene } from "../core/scene";
import { Header } from "../core/scene";
import { type Effects, VisibleSnakes } from "../session/visible-snakes";
import type { Boards, Description, Fault, KillMark, Shot, Subject } from "./messages";
import { named } from "./names";
import type { WorkerLink } from "./worker-link";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A stalled page does not skip ahead. */
const MAX_STEP_SECONDS = 0.2;
/** A jump to a kill shows how it came about. */
const LEAD_IN_SECONDS = 3;

export type View = "follow" | "free" | "field";

export class Player {
  seconds = 0;
  playing = false;
  speed = 1;
  view: View = "follow";
  subject: Subject;
  /** Null until the first frame. */
  scene: Scene | null = null;
  /** The time of that scene, which is behind `seconds` during a seek. */
  shownSeconds = -1;
  boards: Boards = {};
  fault: Fault | null = null;
  readonly visibleSnakes: VisibleSnakes;
  /** Called after any change but of the clock and the scene. */
  onChange = (): void => {};
  private asked = "";
  private isWaiting = false;

  constructor(
    private readonly worker: WorkerLink,
    readonly description: Description,
    effects: Effects,
  ) {
    this.subject = description.subject;
    this.visibleSnakes = new VisibleSnakes(effects);
  }

  get hasEnded(): boolean {
    return this.seconds >= this.description.seconds;
  }

  change(changes: Partial<Pick<Player, "playing" | "speed" | "view" | "subject">>): void {
    if (changes.playing && this.hasEnded) this.seconds = 0;
    Object.assign(this, changes);
    this.onChange();
  }

  seek(seconds: number): void {
    this.seconds = Math.min(Math.max(seconds, 0), this.description.seconds);
    this.onChange();
  }

  /** The kill that is next, or the one before the last. Undefined if there is none. */
  killToward(direction: 1 | -1): KillMark | undefined {
    const { kills } = this.description;
    const start = (kill: KillMark): number => Math.max(kill.seconds - LEAD_IN_SECONDS, 0);
    if (direction > 0) return kills.find((kill) => start(kill) > this.seconds + 0.1);
    return kills.filter((kill) => start(kill) < this.seconds - 1).at(-1);
  }

  showKill(kill: KillMark | undefined): void {
    if (!kill) return;
    if (this.view !== "field") this.change({ view: "follow", subject: kill.killer });
    this.seek(kill.seconds - LEAD_IN_SECONDS);
  }

  followSnake(key: number): void {
    const row = this.boards.subjects?.find((one) => one.key === key);
    if (row) this.change({ view: "follow", subject: row.subject });
  }

  /** Once an animation frame. The clock waits for a worker that has fallen behind, as in a seek. */
  advance(elapsedSeconds: number, free: Pick<Shot, "x" | "y" | "view">): void {
    const isBehind = Math.abs(this.seconds - this.shownSeconds) > MAX_STEP_SECONDS * this.speed;
    if (this.playing && this.scene && !isBehind) {
      const step = Math.min(elapsedSeconds, MAX_STEP_SECONDS) * this.speed;
      this.seconds = Math.min(this.seconds + step, this.description.seconds);
      if (this.hasEnded) this.change({ playing: false });
    }
    if (this.isWaiting || this.fault) return;
    const { seconds, subject, view } = this;
    const camera =
      view === "free" ? { x: free.x, y: free.y, view: free.view } : { x: 0, y: 0, view: 0 };
    const shot = { seconds, subject, ...camera, withOverview: view === "field" };
    const asked = JSON.stringify(shot);
    if (asked !== this.asked) this.draw(shot);
    this.asked = asked;
  }

  get followedKey(): number {
    return this.scene?.header[Header.followedKey] ?? -1;
  }

  private async draw(shot: Shot): Promise<void> {
    this.isWaiting = true;
    const frame = await this.worker.draw(shot);
    this.isWaiting = false;
    if (typeof frame === "string") {
      this.fault = frame;
      return this.onChange();
    }
    for (const event of frame.events)
      this.visibleSnakes.handleEvent(event.type === "appear" ? named(event) : event);
    this.scene = frame.scene;
    this.shownSeconds = shot.seconds;
    Object.assign(this.boards, frame.boards);
    if (!this.playing || Object.keys(frame.boards).some((board) => board !== "overview"))
      this.onChange();
  }
}
