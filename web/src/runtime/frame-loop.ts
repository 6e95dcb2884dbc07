// The animation frame: passes input to the game, then draws and sounds it, or the menu's arena.
import { Header } from "../core/scene";
import type { Controls } from "../input/controls";
import type { Stage } from "../render/stage";
import type { Game } from "../session/game";
import type { LocalArena } from "../session/local-arena";
import type { Session } from "../session/session";
import { settings } from "../settings/settings";
import type { Sounds } from "../sound/sounds";

export interface Runtime {
  session: Session;
  stage: Stage;
  controls: Controls;
  sounds: Sounds;
}

/** Runs for the life of the page. */
export function runFrames({ session, stage, controls, sounds }: Runtime, arena: LocalArena): void {
  let shown: Game | null = null;
  let lastMs = 0;

  const drawGame = (game: Game, nowMs: number): void => {
    const scene = game.scene();
    stage.draw(scene, game.visibleSnakes.roster, nowMs);
    controls.observe(scene, stage.camera);
    sounds.observe(game.state.mode === "playing" && game.state.link === "connected" ? scene : null);
  };

  const drawArena = (nowMs: number): void => {
    const still = settings.value.reducedMotion;
    if (!still) arena.advance(nowMs - lastMs);
    const scene = arena.scene(stage.camera.heightPx > stage.camera.widthPx);
    stage.draw(scene, arena.visibleSnakes.roster, still ? arena.clockMs : nowMs);
    controls.observe(scene, stage.camera);
    sounds.observe(null);
  };

  const frame = (nowMs: number): void => {
    requestAnimationFrame(frame);
    // That has a canvas and a loop of its own.
    if (session.phase.name === "grid") return;
    const { game } = session;
    game?.advance(nowMs, controls.steer());
    const ready = game && game.scene().header[Header.viewHalf] > 0 ? game : null;
    if (ready !== shown) stage.cut();
    shown = ready;
    stage.showNames = ready !== null;
    if (ready) drawGame(ready, nowMs);
    else drawArena(nowMs);
    lastMs = nowMs;
  };
  requestAnimationFrame(frame);
}
