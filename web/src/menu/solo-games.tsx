// The games that need no server: the solo arena in any mode, and Grid Snake.
import { t } from "i18next";
import type { JSX } from "preact";
import { GRID_MODES } from "../grid/setup";
import type { Session } from "../session/session";
import { Check } from "../ui/form";
import { Tile } from "../ui/icons";
import { ModePicker } from "../ui/mode-picker";

export function SoloGames({ session }: { session: Session }): JSX.Element {
  const { modeChoice } = session;
  return (
    <div class="solo-games">
      <ModePicker mode={modeChoice.mode} onChange={(mode) => modeChoice.change({ mode })} />
      <div class="actions">
        <Check
          label={t("plan.power_ups")}
          checked={modeChoice.powerUps}
          onChange={(powerUps) => modeChoice.change({ powerUps })}
        />
        <button type="button" class="primary" onClick={() => session.playAlone()}>
          {t("solo.arena")}
        </button>
      </div>
      <div class="tiles">
        {GRID_MODES.map((mode) => (
          <Tile
            key={mode}
            icon={mode}
            label={t(`grid.${mode}.title`)}
            onClick={() => session.playGrid(mode)}
          />
        ))}
      </div>
    </div>
  );
}
