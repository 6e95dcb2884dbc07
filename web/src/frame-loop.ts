// The animation frame: input to the game, and the game (or the menu's backdrop) to the screen.
import { Head } from "./core/scene";
import type { Controls } from "./input/controls";
import { Backdrop } from "./render/backdrop";
import type { Stage } from "./render/stage";
import type { Session } from "./session/session";

/** Runs for the life of the page. `gauges` is kept equal to the latest scene's head. */
export function runFrames(
  session: Session,
  stage: Stage,
  controls: Controls,
  gauges: Float32Array,
): void {
  const backdrop = new Backdrop();
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const frame = (nowMs: number): void => {
    requestAnimationFrame(frame);
    const { game } = session;
    let scene = game?.advance(nowMs, controls.steer());
    if (game && scene && scene.head[Head.viewHalf] > 0) {
      stage.showNames = true;
      stage.draw(scene, game.roster, nowMs);
    } else {
      const shownMs = reducedMotion.matches ? 0 : nowMs;
      scene = backdrop.advance(shownMs);
      stage.showNames = false;
      stage.draw(scene, backdrop.roster, shownMs);
    }
    controls.observe(scene, stage.camera);
    for (let i = 0; i < Head.size; i++) gauges[i] = scene.head[i];
  };
  requestAnimationFrame(frame);
}
