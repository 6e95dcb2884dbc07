// A ghost's seat in a room, drawn by the game's own core and renderer.
import wasmUrl from "@wasm/coil.wasm?url";
import { Core } from "../../core/core";
import { Head, headPoint, Point, type Scene, Snake } from "../../core/scene";
import { Stage } from "../../render/stage";
import type { Seat } from "../../session/api";
import { Game } from "../../session/game";
import type { Ending } from "../../session/link";
import { settings } from "../../settings/settings";
import { Flight } from "./flight";

const PICK_PX = 30;
const FOLLOW_SECONDS = 0.12;

/** Made once and kept, as a browser allows few WebGL contexts. */
let studio: Promise<[WebAssembly.Module, Stage]> | undefined;

export interface HauntingListener {
  /** With the key of the snake that was clicked, if any. */
  picked(key: number | null): void;
  strayed(): void;
  ended(ending: Ending): void;
}

function keyNear(
  { head, snakes, points }: Scene,
  x: number,
  y: number,
  reach: number,
): number | null {
  let key: number | null = null;
  let least = reach;
  for (let at = 0; at < head[Head.pointCount] * Point.size; at += Point.size) {
    const gap =
      Math.hypot(points[at + Point.x] - x, points[at + Point.y] - y) - points[at + Point.radius];
    if (gap >= least) continue;
    least = gap;
    key = snakes[points[at + Point.snake] * Snake.size + Snake.key];
  }
  return key;
}

export class Haunting {
  readonly flight: Flight;
  /** The snake to ring, and where it was last heard of, for when it is out of view. */
  marked: { key: number; x: number; y: number } | null = null;
  following = false;
  private readonly ring = Object.assign(document.createElement("div"), { className: "ring" });
  private readonly stopping = new AbortController();
  private lastMs = 0;

  private constructor(
    private readonly game: Game,
    private readonly stage: Stage,
    frame: HTMLElement,
    listener: HauntingListener,
  ) {
    this.flight = new Flight(frame, this.stopping.signal, listener.strayed, (x, y, unitsPerPx) =>
      listener.picked(keyNear(game.scene(), x, y, PICK_PX * unitsPerPx)),
    );
    requestAnimationFrame((nowMs) => this.frame(nowMs));
  }

  /** Rejects where there is no WebGL. */
  static async start(
    frame: HTMLElement,
    seat: Seat,
    listener: HauntingListener,
  ): Promise<Haunting> {
    studio ??= Promise.all([
      WebAssembly.compileStreaming(fetch(wasmUrl)),
      Stage.create(Object.assign(document.createElement("canvas"), { tabIndex: 0 })),
    ]).catch((error) => {
      // The graphics may be back by the next try.
      studio = undefined;
      throw error;
    });
    const [module, stage] = await studio;
    stage.configure({ ...settings.value, debugShapes: false });
    stage.showNames = true;
    stage.cut();
    const quiet = { changed() {}, cued() {}, ended: listener.ended };
    const haunting = new Haunting(
      new Game(await Core.create(module), seat, stage, quiet),
      stage,
      frame,
      listener,
    );
    frame.replaceChildren(stage.canvas, haunting.ring);
    stage.canvas.focus();
    return haunting;
  }

  stop(): void {
    this.stopping.abort();
    this.game.leave();
  }

  private frame(nowMs: number): void {
    if (this.stopping.signal.aborted) return;
    requestAnimationFrame((next) => this.frame(next));
    const { game, stage, flight } = this;
    const seconds = (nowMs - this.lastMs) / 1000;
    this.lastMs = nowMs;
    game.fly(flight.x, flight.y, flight.view, nowMs);
    game.advance(nowMs, null);
    const scene = game.scene();
    if (scene.head[Head.viewHalf] === 0) return;
    stage.draw(scene, game.cast.roster, nowMs);
    this.trackMarked(scene, seconds);
    flight.advance(seconds, scene.head[Head.borderHalfWidth], scene.head[Head.borderHalfHeight]);
  }

  private trackMarked(scene: Scene, seconds: number): void {
    const { marked, flight, ring } = this;
    const { camera } = this.stage;
    ring.hidden = true;
    if (!marked) return;
    let { x, y } = marked;
    for (let at = 0; at < scene.head[Head.snakeCount] * Snake.size; at += Snake.size) {
      if (scene.snakes[at + Snake.key] !== marked.key) continue;
      const point = headPoint(scene, at);
      [x, y] = [scene.points[point + Point.x], scene.points[point + Point.y]];
      ring.hidden = false;
      ring.style.translate = `${camera.screenX(x)}px ${camera.screenY(y)}px`;
    }
    if (!this.following) return;
    const share = 1 - Math.exp(-seconds / FOLLOW_SECONDS);
    flight.x += (x - flight.x) * share;
    flight.y += (y - flight.y) * share;
  }
}
