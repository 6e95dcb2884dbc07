// What is shown over the arena during a life.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import { Head } from "../core/scene";
import type { Controls } from "../input/controls";
import type { GameState } from "../session/game";
import { Leaderboard } from "./leaderboard";
import { Minimap } from "./minimap";

/** The gauges change with every frame, but nobody reads them that fast. */
const REFRESH_MS = 100;

interface Props {
  state: GameState;
  gauges: Float32Array;
  controls: Controls;
}

function Score({ state: { rank, standings }, gauges }: Omit<Props, "controls">): JSX.Element {
  return (
    <section class="panel score">
      <h2>{t("hud.size")}</h2>
      <p class="size">{t("format.number", { value: gauges[Head.mass] })}</p>
      <p class="rank">
        {standings && rank > 0 && t("hud.rank", { rank, snakes: standings.snakes })}
      </p>
      <label class={gauges[Head.canBoost] ? "stamina" : "stamina spent"}>
        {t("hud.stamina")}
        <progress value={gauges[Head.stamina]} />
      </label>
    </section>
  );
}

function Ping({ gauges }: Pick<Props, "gauges">): JSX.Element {
  return (
    <p class="panel ping">
      {gauges[Head.poorLink] > 0 && <strong>{t("hud.poor_link")}</strong>}
      {t("hud.ping", { ms: Math.round(gauges[Head.pingMs]) })}
    </p>
  );
}

function BoostButton({ controls }: Pick<Props, "controls">): JSX.Element {
  const release = (): void => controls.holdBoostButton(false);
  useEffect(() => () => controls.holdBoostButton(false), [controls]);
  return (
    <button
      type="button"
      class="boost"
      aria-label={t("hud.boost")}
      onPointerDown={() => controls.holdBoostButton(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M14 2 5 14h6l-1 8 9-12h-6z" />
      </svg>
    </button>
  );
}

export function Hud({ state, gauges, controls }: Props): JSX.Element | null {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { standings, rank } = state;
  const leaderboard = useMemo(
    () => standings && <Leaderboard top={standings.top} rank={rank} />,
    [standings, rank],
  );
  if (gauges[Head.ownKey] < 0) return null;

  return (
    <div class="hud">
      <Score state={state} gauges={gauges} />
      {leaderboard}
      <div class="bearings">
        <Ping gauges={gauges} />
        {standings && <Minimap rows={standings.minimap} gauges={gauges} />}
      </div>
      <BoostButton controls={controls} />
    </div>
  );
}
