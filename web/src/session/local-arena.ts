// The game of bots behind the menu. It runs in the page, on a clock that stops when it is not shown.
import type { Core } from "../core/core";
import { Head, type Scene } from "../core/scene";
import { Cast, type Effects } from "./cast";

const BOTS = 20;
/** The core skips whatever part of a step is longer. */
const MAX_STEP_MS = 250;
/** Played before the first picture, so that bodies have uncoiled and food has faded in. */
const HEAD_START_MS = 4000;
/** The share of the core's view that is shown. The rest is room to look past the followed snake. */
const ZOOM = 0.66;

export class LocalArena {
  readonly cast: Cast;
  clockMs = 0;
  private readonly head = new Float32Array(Head.size);
  private readonly framed: Scene;

  constructor(
    private readonly core: Core,
    effects: Effects,
  ) {
    this.cast = new Cast(effects);
    this.framed = { ...core.scene(), head: this.head };
    core.openLocal(Math.random() * 2 ** 32, BOTS, this.clockMs);
    while (this.clockMs < HEAD_START_MS) this.advance(MAX_STEP_MS);
  }

  advance(elapsedMs: number): void {
    const { core } = this;
    this.clockMs += Math.min(elapsedMs, MAX_STEP_MS);
    core.draw(this.clockMs);
    for (let event = core.nextEvent(); event; event = core.nextEvent()) this.cast.hear(event);
  }

  /** With the followed snake beside the menu, or above it on an upright screen. */
  scene(upright: boolean): Scene {
    const { head, framed } = this;
    const scene = this.core.scene();
    for (let i = 0; i < Head.size; i++) head[i] = scene.head[i];
    const aside = head[Head.viewHalf] * (1 - ZOOM);
    if (upright) head[Head.cameraY] += aside;
    else head[Head.cameraX] -= aside;
    head[Head.viewHalf] *= ZOOM;
    // Nobody here needs to be warned of the border.
    head[Head.followedKey] = -1;
    framed.snakes = scene.snakes;
    framed.points = scene.points;
    framed.orbs = scene.orbs;
    return framed;
  }
}
