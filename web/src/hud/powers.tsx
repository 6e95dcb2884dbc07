// The player's own powers, each with the time that it still lasts.
import { POWERS } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { cssRgb } from "../core/palette";
import { POWER_ICON_SIZE, POWER_LOOKS } from "../core/powers";
import { ownSnake, Snake } from "../core/scene";
import { formatNumber, label } from "../i18n/format";
import type { Game } from "../session/game";
import { usePolled } from "../ui/refresh";

/** Whole seconds, in the order of POWERS. */
function secondsLeft(game: Game): number[] {
  const scene = game.scene();
  const own = ownSnake(scene);
  return POWERS.map((_, nth) =>
    own < 0 ? 0 : Math.ceil(scene.snakes[own + Snake.powerSeconds + nth]),
  );
}

export function Powers({ game }: { game: Game }): JSX.Element | null {
  usePolled(() => secondsLeft(game).join(), 200);
  const seconds = secondsLeft(game);
  if (!seconds.some(Boolean)) return null;
  return (
    <ul class="powers" aria-label={label("hud.powers")}>
      {POWERS.map(
        (power, nth) =>
          seconds[nth] > 0 && (
            <li key={power} class="power" style={{ color: cssRgb(POWER_LOOKS[power].rgb) }}>
              <svg
                class="icon"
                viewBox={`0 0 ${POWER_ICON_SIZE} ${POWER_ICON_SIZE}`}
                aria-hidden="true"
              >
                <path d={POWER_LOOKS[power].icon} />
              </svg>
              <span>{t(`powers.${power}`)}</span>
              <b translate={false}>{formatNumber(seconds[nth])}</b>
            </li>
          ),
      )}
    </ul>
  );
}
