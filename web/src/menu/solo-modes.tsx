// The games that need no server.
import { t } from "i18next";
import type { JSX } from "preact";
import { GRID_MODES } from "../grid/setup";
import type { Session } from "../session/session";
import { Tile } from "../ui/icons";

export function SoloModes({ session }: { session: Session }): JSX.Element {
  return (
    <nav class="tiles solo-modes" aria-label={t("solo.title")}>
      {GRID_MODES.map((mode) => (
        <Tile
          key={mode}
          icon={mode}
          label={t(`grid.${mode}.title`)}
          onClick={() => session.playGrid(mode)}
        />
      ))}
      <Tile icon="arena" label={t("solo.arena")} onClick={() => session.playAlone()} />
    </nav>
  );
}
