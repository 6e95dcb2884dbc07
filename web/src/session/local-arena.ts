// The game of bots behind the menu. It runs in the page, on a clock that stops when it is not shown.
import { MAX_STEP_MS } from "@wasm/constants";
import type { Core } from "../core/core";
import { Header, type Scene } from "../core/scene";
import { type Effects, VisibleSnakes } from "./visible-snakes";

const BOTS = 20;
/** Played before the first picture, so that bodies have uncoiled and food has faded in. */
const HEAD_START_MS = 4000;
/** The share of the core's view that is shown. The rest is room to look past the followed snake. */
const ZOOM = 0.66;

export class LocalArena {
  readonly visibleSnakes: VisibleSnakes;
  clockMs = 0;
  private readonly header = new Float32Array(Header.size);
  private readonly framed: Scene;

  constructor(
    private readonly core: Core,
    effects: Effects,
  ) {
    this.visibleSnakes = new VisibleSnakes(effects);
    this.framed = { ...core.scene(), header: this.header };
    core.openLocal(Math.random() * 2 ** 32, BOTS, this.clockMs);
    while (this.clockMs < HEAD_START_MS) this.advance(MAX_STEP_MS);
  }

  advance(elapsedMs: number): void {
    const { core } = this;
    this.clockMs += Math.min(elapsedMs, MAX_STEP_MS);
    core.draw(this.clockMs);
    for (let event = core.nextEvent(); event; event = core.nextEvent())
      this.visibleSnakes.handleEvent(event);
  }

  /** With the followed snake beside the menu, or above it on an upright screen. */
  scene(upright: boolean): Scene {
    const { header, framed } = this;
    const scene = this.core.scene();
    for (let i = 0; i < Header.size; i++) header[i] = scene.header[i];
    const aside = header[Header.viewHalf] * (1 - ZOOM);
    if (upright) header[Header.cameraY] += aside;
    else header[Header.cameraX] -= aside;
    header[Header.viewHalf] *= ZOOM;
    // Nobody here needs to be warned of the border.
    header[Header.followedKey] = -1;
    framed.snakes = scene.snakes;
    framed.points = scene.points;
    framed.orbs = scene.orbs;
    return framed;
  }
}
