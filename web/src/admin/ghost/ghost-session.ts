// A ghost's seat in a room, drawn by the game's own core and renderer.
import wasmUrl from "@wasm/coil.wasm?url";
import type { Seat } from "../../api/rooms";
import { Core } from "../../core/core";
import { Header, headPoint, Point, type Scene, Snake } from "../../core/scene";
import { FreeCamera } from "../../input/free-camera";
import { Stage } from "../../render/stage";
import { Game, type GameListener } from "../../session/game";
import type { Ending, LinkStatus } from "../../session/link";
import { markUpToDate } from "../../session/update-reload";
import { settings } from "../../settings/settings";

const PICK_PX = 30;
const FOLLOW_SECONDS = 0.12;

/** Made once and kept, as a browser allows few WebGL contexts. */
let sharedStage: Promise<[WebAssembly.Module, Stage]> | undefined;

export interface GhostSessionListener extends Pick<GameListener, "replaceSeat"> {
  /** With the key of the snake that was clicked, if any. */
  picked(key: number | null): void;
  cameraMoved(): void;
  linkChanged(status: LinkStatus): void;
  ended(ending: Ending, seat: Seat | null): void;
}

function keyNear(
  { header, snakes, points }: Scene,
  x: number,
  y: number,
  maxDistance: number,
): number | null {
  let key: number | null = null;
  let least = maxDistance;
  for (let at = 0; at < header[Header.pointCount] * Point.size; at += Point.size) {
    const gap =
      Math.hypot(points[at + Point.x] - x, points[at + Point.y] - y) - points[at + Point.radius];
    if (gap >= least) continue;
    least = gap;
    key = snakes[points[at + Point.snake] * Snake.size + Snake.key];
  }
  return key;
}

export class GhostSession {
  readonly freeCamera: FreeCamera;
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
    listener: GhostSessionListener,
  ) {
    this.freeCamera = new FreeCamera(
      frame,
      this.stopping.signal,
      listener.cameraMoved,
      (x, y, unitsPerPx) => listener.picked(keyNear(game.scene(), x, y, PICK_PX * unitsPerPx)),
    );
    requestAnimationFrame((nowMs) => this.frame(nowMs));
  }

  /** Rejects where there is no WebGL. */
  static async start(
    frame: HTMLElement,
    seat: Seat,
    listener: GhostSessionListener,
  ): Promise<GhostSession> {
    sharedStage ??= Promise.all([
      WebAssembly.compileStreaming(fetch(wasmUrl)),
      Stage.create(Object.assign(document.createElement("canvas"), { tabIndex: 0 })),
    ]).catch((error) => {
      // The graphics may be back by the next try.
      sharedStage = undefined;
      throw error;
    });
    const [module, stage] = await sharedStage;
    stage.configure({ ...settings.value, debugShapes: false });
    stage.showNames = true;
    stage.cut();
    const game: Game = new Game(await Core.create(module), seat, stage, {
      changed: () => listener.linkChanged(game.state.link),
      seated: markUpToDate,
      replaceSeat: listener.replaceSeat,
      playCue() {},
      ended: (ending) => listener.ended(ending, game.seat),
    });
    const ghostSession = new GhostSession(game, stage, frame, listener);
    frame.replaceChildren(stage.canvas, ghostSession.ring);
    stage.canvas.focus();
    return ghostSession;
  }

  /** Starts reconnecting again, after the link has given up. */
  retry(): void {
    this.game.retry();
  }

  stop(): void {
    this.stopping.abort();
    this.game.leave();
  }

  private frame(nowMs: number): void {
    if (this.stopping.signal.aborted) return;
    requestAnimationFrame((next) => this.frame(next));
    const { game, stage, freeCamera } = this;
    const seconds = (nowMs - this.lastMs) / 1000;
    this.lastMs = nowMs;
    game.fly(freeCamera.x, freeCamera.y, freeCamera.view, nowMs);
    game.advance(nowMs, null);
    const scene = game.scene();
    if (scene.header[Header.viewHalf] === 0) return;
    stage.draw(scene, game.visibleSnakes.roster, nowMs);
    this.trackMarked(scene, seconds);
    freeCamera.advance(
      seconds,
      scene.header[Header.borderHalfWidth],
      scene.header[Header.borderHalfHeight],
    );
  }

  private trackMarked(scene: Scene, seconds: number): void {
    const { marked, freeCamera, ring } = this;
    const { camera } = this.stage;
    ring.hidden = true;
    if (!marked) return;
    let { x, y } = marked;
    for (let at = 0; at < scene.header[Header.snakeCount] * Snake.size; at += Snake.size) {
      if (scene.snakes[at + Snake.key] !== marked.key) continue;
      const point = headPoint(scene, at);
      [x, y] = [scene.points[point + Point.x], scene.points[point + Point.y]];
      ring.hidden = false;
      ring.style.translate = `${camera.screenX(x)}px ${camera.screenY(y)}px`;
    }
    if (!this.following) return;
    const share = 1 - Math.exp(-seconds / FOLLOW_SECONDS);
    freeCamera.x += (x - freeCamera.x) * share;
    freeCamera.y += (y - freeCamera.y) * share;
  }
}
