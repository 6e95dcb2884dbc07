// How the game and its link are running.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Header } from "../core/scene";
import { formatNumber } from "../i18n/format";
import type { Stage } from "../render/stage";
import type { Game } from "../session/game";
import { StatList } from "../ui/stat-list";

const SAMPLE_MS = 1000;

type Counts = Game["totals"] & { ticks: number };

function count(game: Game): Counts {
  return { ...game.totals, ticks: game.scene().header[Header.tick] };
}

/** How much each count grew a second, over the latest sample. */
function useRates(game: Game): Counts {
  const [rates, setRates] = useState({ drawnFrames: 0, ticks: 0, receivedBytes: 0, sentBytes: 0 });
  useEffect(() => {
    let [before, beforeMs] = [count(game), performance.now()];
    const timer = setInterval(() => {
      const [now, nowMs] = [count(game), performance.now()];
      // The tick is 0 until the first frame is drawn, and wraps after days.
      if (before.ticks > 0 && now.ticks >= before.ticks) {
        const rate = (key: keyof Counts): number =>
          Math.round(((now[key] - before[key]) * 1000) / (nowMs - beforeMs));
        setRates({
          drawnFrames: rate("drawnFrames"),
          ticks: rate("ticks"),
          receivedBytes: rate("receivedBytes"),
          sentBytes: rate("sentBytes"),
        });
      }
      [before, beforeMs] = [now, nowMs];
    }, SAMPLE_MS);
    return () => clearInterval(timer);
  }, [game]);
  return rates;
}

export function Statistics({ game, stage }: { game: Game; stage: Stage }): JSX.Element {
  const rates = useRates(game);
  const { header } = game.scene();
  return (
    <section class="panel" aria-label={t("stats.title")}>
      <StatList
        look="readings"
        rows={[
          [t("stats.frames"), t("stats.per_second", { value: rates.drawnFrames })],
          [t("stats.ticks"), t("stats.per_second", { value: rates.ticks })],
          [t("stats.ping"), t("stats.ms", { value: Math.round(header[Header.pingMs]) })],
          [t("stats.received"), t("stats.bytes", { value: rates.receivedBytes })],
          [t("stats.sent"), t("stats.bytes", { value: rates.sentBytes })],
          [t("stats.corrections"), formatNumber(header[Header.corrections])],
          [t("stats.quality"), t(`stats.qualities.${stage.quality}`)],
        ]}
      />
    </section>
  );
}
