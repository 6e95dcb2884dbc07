// A grid game's screen: the board, the figures over it, and the card of the moment.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keepAwake } from "../device/device";
import type { Parts } from "../frame-loop";
import { OnlineOffer } from "../offline/screen";
import { settings } from "../settings/settings";
import { shownNumber } from "../text";
import { IconButton } from "../ui/icons";
import { useRefresh } from "../ui/refresh";
import { Slider } from "../ui/slider";
import type { Arcade } from "./arcade";
import { EndCard, PauseCard, StartCard } from "./cards";
import { Painter } from "./painter";
import { listenForTurns, PadTurns } from "./steering";

/** Powers of two, in steps a second. */
const SPEEDS = { min: 0, max: 13 };
const PAUSE_KEYS = ["KeyP", "Space"];

interface Props {
  parts: Parts;
  arcade: Arcade;
}

/** Runs the game and draws it, until the returned function is called. */
function runArcade(
  { parts, arcade }: Props,
  canvas: HTMLCanvasElement,
  changed: () => void,
): () => void {
  const { controls, sounds } = parts;
  const painter = new Painter(canvas);
  let lastMs = performance.now();
  arcade.listener = {
    changed,
    happened(incident) {
      painter.note(incident, lastMs);
      if (!arcade.steering) return;
      if (incident.kind === "crash") sounds.play(incident.side === 0 ? "death" : "kill");
      else if (incident.side === 0) sounds.playBite(arcade.picture.score);
    },
  };
  const pad = new PadTurns();
  const frame = (nowMs: number): void => {
    request = requestAnimationFrame(frame);
    const heading = pad.read(controls.pollPad(arcade.steering));
    if (heading !== null) arcade.turn(heading);
    const elapsedMs = Math.max(nowMs - lastMs, 0);
    lastMs = nowMs;
    arcade.advance(elapsedMs);
    painter.calm = settings.value.reducedMotion;
    painter.paint(arcade.picture, arcade.setup.size, nowMs);
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

function usePauseKeys(arcade: Arcade, onMenu: () => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const press = (event: KeyboardEvent): void => {
      const onBoard = event.target === document.body && PAUSE_KEYS.includes(event.code);
      if (event.repeat || event.ctrlKey || event.metaKey) return;
      if (event.key !== "Escape" && event.code !== "KeyP" && !onBoard) return;
      event.preventDefault();
      if (arcade.stage === "paused") arcade.resume();
      else if (arcade.stage === "playing" || arcade.stage === "countdown") arcade.pause();
      else if (event.key === "Escape") onMenu();
    };
    addEventListener("keydown", press, { signal });
    addEventListener("blur", () => arcade.steering && arcade.pause(), { signal });
    document.addEventListener("visibilitychange", () => arcade.steering && arcade.pause(), {
      signal,
    });
    return () => listening.abort();
  }, [arcade, onMenu]);
}

function Figure({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <p class="figure">
      <span>{name}</span> <b>{shownNumber(value)}</b>
    </p>
  );
}

function Bar({ arcade }: { arcade: Arcade }): JSX.Element {
  const { mode, picture, best } = arcade;
  return (
    <header class="grid-bar">
      <Figure name={t("grid.score")} value={picture.score} />
      {mode === "solver" ? (
        <Figure name={t("grid.steps")} value={picture.steps} />
      ) : (
        <Figure name={t("grid.best")} value={best.value} />
      )}
      {mode === "battle" && <Figure name={t("grid.rival_deaths")} value={picture.rivalDeaths} />}
      <IconButton icon="pause" label={t("grid.pause")} onClick={() => arcade.pause()} />
    </header>
  );
}

export function GridScreen({ parts, arcade }: Props): JSX.Element {
  const { session } = parts;
  const { mode, stage, steering, count, rivalSeconds } = arcade;
  const refresh = useRefresh();
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const onMenu = useRef(() => session.leave()).current;
  const running = stage === "playing" || stage === "countdown";

  useLayoutEffect(
    () => runArcade({ parts, arcade }, canvas.current as HTMLCanvasElement, refresh),
    [parts, arcade, refresh],
  );
  useLayoutEffect(() => {
    if (!steering) return;
    return listenForTurns(surface.current as HTMLElement, (heading) => arcade.turn(heading));
  }, [arcade, steering]);
  usePauseKeys(arcade, onMenu);
  useEffect(() => {
    keepAwake(running);
    return () => keepAwake(false);
  }, [running]);

  return (
    <>
      <div ref={surface} class={`grid-game ${stage}`} inert={!running}>
        <Bar arcade={arcade} />
        <div class="board">
          <canvas ref={canvas} role="img" aria-label={t("grid.board")} />
          {stage === "countdown" && (
            <p key={count} class="count">
              {shownNumber(count)}
            </p>
          )}
          {stage === "playing" && rivalSeconds > 0 && (
            <p key={rivalSeconds} class="count rival">
              <small>{t("grid.rival_returns")}</small> {shownNumber(rivalSeconds)}
            </p>
          )}
        </div>
        {mode === "solver" && (
          <Slider
            label={t("grid.speed")}
            range={SPEEDS}
            value={Math.log2(arcade.stepsPerSecond)}
            shown={t("grid.steps_a_second", { steps: arcade.stepsPerSecond })}
            onChange={(power) => {
              arcade.stepsPerSecond = 2 ** power;
              refresh();
            }}
          />
        )}
      </div>
      <div class="grid-cards">
        {stage === "start" && <StartCard arcade={arcade} onMenu={onMenu} />}
        {stage === "paused" && <PauseCard arcade={arcade} onMenu={onMenu} />}
        {stage === "over" && <EndCard arcade={arcade} onMenu={onMenu} />}
      </div>
      <OnlineOffer session={session} busy={steering} />
    </>
  );
}
