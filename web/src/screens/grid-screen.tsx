// A grid game's screen: the board, the figures over it, and the card of the moment.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keepAwake } from "../browser/wake-lock";
import type { GridSession } from "../grid/grid-session";
import { Painter } from "../grid/painter";
import { listenForTurns, PadTurns } from "../grid/steering";
import { formatNumber } from "../i18n/format";
import { OnlineOffer } from "../menu/offline-screen";
import type { Runtime } from "../runtime/frame-loop";
import { settings } from "../settings/settings";
import { IconButton } from "../ui/icons";
import { useRefresh } from "../ui/refresh";
import { Slider } from "../ui/slider";
import { EndCard, PauseCard, StartCard } from "./grid-cards";

/** Powers of two, in steps a second. */
const SPEEDS = { min: 0, max: 13 };
const PAUSE_KEYS = ["KeyP", "Space"];

interface Props {
  runtime: Runtime;
  gridSession: GridSession;
}

/** Runs the game and draws it, until the returned function is called. */
function runGridSession(
  { runtime, gridSession }: Props,
  canvas: HTMLCanvasElement,
  changed: () => void,
): () => void {
  const { controls, sounds } = runtime;
  const painter = new Painter(canvas);
  let lastMs = performance.now();
  gridSession.listener = {
    changed,
    happened(incident) {
      painter.note(incident, lastMs);
      if (!gridSession.steering) return;
      if (incident.kind === "crash") sounds.play(incident.side === 0 ? "death" : "kill");
      else if (incident.side === 0) sounds.playBite(gridSession.scene.score);
    },
  };
  const pad = new PadTurns();
  const frame = (nowMs: number): void => {
    request = requestAnimationFrame(frame);
    const heading = pad.read(controls.pollPad(gridSession.steering));
    if (heading !== null) gridSession.turn(heading);
    const elapsedMs = Math.max(nowMs - lastMs, 0);
    lastMs = nowMs;
    gridSession.advance(elapsedMs);
    painter.reducedMotion = settings.value.reducedMotion;
    painter.paint(gridSession.scene, gridSession.setup.size, nowMs);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

function usePauseKeys(gridSession: GridSession, onMenu: () => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const press = (event: KeyboardEvent): void => {
      const onBoard = event.target === document.body && PAUSE_KEYS.includes(event.code);
      if (event.repeat || event.ctrlKey || event.metaKey) return;
      if (event.key !== "Escape" && event.code !== "KeyP" && !onBoard) return;
      event.preventDefault();
      if (gridSession.stage === "paused") gridSession.resume();
      else if (gridSession.stage === "playing" || gridSession.stage === "countdown")
        gridSession.pause();
      else if (event.key === "Escape") onMenu();
    };
    addEventListener("keydown", press, { signal });
    addEventListener("blur", () => gridSession.steering && gridSession.pause(), { signal });
    document.addEventListener(
      "visibilitychange",
      () => gridSession.steering && gridSession.pause(),
      {
        signal,
      },
    );
    return () => listening.abort();
  }, [gridSession, onMenu]);
}

function Figure({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <p class="figure">
      <span>{name}</span> <b>{formatNumber(value)}</b>
    </p>
  );
}

function Bar({ gridSession }: { gridSession: GridSession }): JSX.Element {
  const { mode, scene, best } = gridSession;
  return (
    <header class="grid-bar">
      <Figure name={t("grid.score")} value={scene.score} />
      {mode === "solver" ? (
        <Figure name={t("grid.steps")} value={scene.steps} />
      ) : (
        <Figure name={t("grid.best")} value={best.value} />
      )}
      {mode === "battle" && <Figure name={t("grid.rival_deaths")} value={scene.rivalDeaths} />}
      <IconButton icon="pause" label={t("grid.pause")} onClick={() => gridSession.pause()} />
    </header>
  );
}

export function GridScreen({ runtime, gridSession }: Props): JSX.Element {
  const { session } = runtime;
  const { mode, stage, steering, count, rivalSeconds } = gridSession;
  const refresh = useRefresh();
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const onMenu = useRef(() => session.leave()).current;
  const running = stage === "playing" || stage === "countdown";

  useLayoutEffect(
    () => runGridSession({ runtime, gridSession }, canvas.current as HTMLCanvasElement, refresh),
    [runtime, gridSession, refresh],
  );
  useLayoutEffect(() => {
    if (!steering) return;
    return listenForTurns(surface.current as HTMLElement, (heading) => gridSession.turn(heading));
  }, [gridSession, steering]);
  usePauseKeys(gridSession, onMenu);
  useEffect(() => {
    keepAwake(running);
    return () => keepAwake(false);
  }, [running]);

  return (
    <>
      <div ref={surface} class={`grid-game ${stage}`} inert={!running}>
        <Bar gridSession={gridSession} />
        <div class="board">
          <canvas ref={canvas} role="img" aria-label={t("grid.board")} />
          {stage === "countdown" && (
            <p key={count} class="count">
              {formatNumber(count)}
            </p>
          )}
          {stage === "playing" && rivalSeconds > 0 && (
            <p key={rivalSeconds} class="count rival">
              <small>{t("grid.rival_returns")}</small> {formatNumber(rivalSeconds)}
            </p>
          )}
        </div>
        {mode === "solver" && (
          <Slider
            label={t("grid.speed")}
            range={SPEEDS}
            value={Math.log2(gridSession.stepsPerSecond)}
            shown={t("grid.steps_a_second", { steps: gridSession.stepsPerSecond })}
            onChange={(power) => {
              gridSession.stepsPerSecond = 2 ** power;
              refresh();
            }}
          />
        )}
      </div>
      <div class="grid-cards">
        {stage === "start" && <StartCard gridSession={gridSession} onMenu={onMenu} />}
        {stage === "paused" && <PauseCard gridSession={gridSession} onMenu={onMenu} />}
        {stage === "over" && <EndCard gridSession={gridSession} onMenu={onMenu} />}
      </div>
      <OnlineOffer session={session} busy={steering} />
    </>
  );
}
