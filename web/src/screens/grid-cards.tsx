// What lies over the board when nobody is steering: the start, a pause, and the end.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GridSession } from "../grid/grid-session";
import { RIVALS, SIZES, STEPS_MS } from "../grid/setup";
import { formatNumber } from "../i18n/format";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { takeFocus } from "../ui/focus";
import { Slider } from "../ui/slider";
import { StatList } from "../ui/stat-list";

/** Time to see the crash, and to stop pressing keys. */
const PAUSE_MS = 700;

interface Props {
  gridSession: GridSession;
  onMenu(): void;
}

function Actions(props: Props & { main: string; onMain(): void }): JSX.Element {
  const { gridSession, main, onMain, onMenu } = props;
  return (
    <div class="actions">
      <button type="button" class="primary" ref={takeFocus} onClick={onMain}>
        {main}
      </button>
      {gridSession.stage !== "start" && (
        <button type="button" onClick={() => gridSession.showStart()}>
          {t("grid.options")}
        </button>
      )}
      <button type="button" onClick={onMenu}>
        {t("action.menu")}
      </button>
    </div>
  );
}

export function StartCard({ gridSession, onMenu }: Props): JSX.Element {
  const { mode, setup, best } = gridSession;
  const touch = matchMedia("(pointer: coarse)").matches;
  const steered = mode !== "solver";
  return (
    <Dialog title={t(`grid.${mode}.title`)} message={t(`grid.${mode}.about`)}>
      <div class="card-side grid-options">
        <Slider
          label={t("grid.board")}
          range={SIZES}
          value={setup.size}
          shown={t("grid.size", { size: setup.size })}
          onChange={(size) => gridSession.choose({ size })}
        />
        {steered && (
          <Slider
            label={t("grid.step")}
            range={STEPS_MS}
            value={setup.stepMs}
            shown={t("grid.step_ms", { ms: setup.stepMs })}
            onChange={(stepMs) => gridSession.choose({ stepMs })}
          />
        )}
        {mode === "battle" && (
          <Choice
            bare
            legend={t("grid.rival")}
            options={RIVALS}
            value={setup.rival}
            label={(level) => t(`friends.levels.${level}`)}
            onChange={(rival) => gridSession.choose({ rival })}
          />
        )}
      </div>
      {steered && best.value > 0 && <p class="best">{t("grid.best_is", { score: best.value })}</p>}
      <Actions
        {...{ gridSession, onMenu }}
        main={t("grid.start")}
        onMain={() => gridSession.start()}
      />
      {steered && <p class="note">{touch ? t("grid.help_touch") : t("grid.help_keys")}</p>}
    </Dialog>
  );
}

export function PauseCard({ gridSession, onMenu }: Props): JSX.Element {
  return (
    <Dialog
      title={t("grid.paused")}
      message={t("grid.score_is", { score: gridSession.scene.score })}
    >
      <Actions
        {...{ gridSession, onMenu }}
        main={t("grid.resume")}
        onMain={() => gridSession.resume()}
      />
    </Dialog>
  );
}

export function EndCard({ gridSession, onMenu }: Props): JSX.Element | null {
  const [waiting, setWaiting] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setWaiting(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { mode, scene, best, scoreToBeat } = gridSession;
  const { outcome, score, steps, rivalDeaths } = scene;
  if (waiting || outcome === "open") return null;

  const steered = mode !== "solver";
  const figures: [string, number][] = [
    [t("grid.score"), score],
    steered ? [t("grid.best"), best.value] : [t("grid.steps"), steps],
  ];
  if (mode === "battle") figures.push([t("grid.rival_deaths"), rivalDeaths]);
  return (
    <Dialog
      title={outcome === "won" ? t("grid.won") : t("death.title")}
      message={t(`grid.outcome.${outcome}`)}
    >
      {steered && score > scoreToBeat && <p class="best">{t("grid.new_best")}</p>}
      <StatList look="results" rows={figures.map(([name, value]) => [name, formatNumber(value)])} />
      <Actions
        {...{ gridSession, onMenu }}
        main={t("action.play_again")}
        onMain={() => gridSession.start()}
      />
    </Dialog>
  );
}
