// The debug panel: where things are, the hit shapes, and a teleport if the server allows one.
import { t } from "i18next";
import type { JSX } from "preact";
import { Header, headPoint, ownSnake, Point } from "../core/scene";
import { formatNumber } from "../i18n/format";
import type { Game } from "../session/game";
import { useRefreshEvery } from "../ui/refresh";
import { StatList } from "../ui/stat-list";

export interface Shapes {
  shown: boolean;
  show(shown: boolean): void;
}

function pair(x: number, y: number): string {
  // Adding 0 turns -0 into 0.
  return t("debug.pair", { x: Math.floor(x) + 0, y: Math.floor(y) + 0 });
}

function Teleport({ game }: { game: Game }): JSX.Element {
  const allowed = game.state.seating?.debug;
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    game.teleport(Number(fields.get("x")), Number(fields.get("y")));
  };
  return (
    <form onSubmit={submit}>
      <fieldset class="teleport" disabled={!allowed}>
        {(["x", "y"] as const).map((axis) => (
          <input
            key={axis}
            name={axis}
            type="number"
            aria-label={t(`debug.${axis}`)}
            placeholder={t(`debug.${axis}`)}
          />
        ))}
        <button type="submit">{t("debug.teleport")}</button>
      </fieldset>
      {!allowed && <small>{t("debug.forbidden")}</small>}
    </form>
  );
}

export function Debug({ game, shapes }: { game: Game; shapes: Shapes }): JSX.Element {
  useRefreshEvery(250);
  const scene = game.scene();
  const { header, points } = scene;
  const own = ownSnake(scene);
  const at = own < 0 ? null : headPoint(scene, own);
  const chunk = header[Header.chunkSize] || 1;
  const held = {
    columns: (header[Header.windowRight] - header[Header.windowLeft]) / chunk,
    rows: (header[Header.windowBottom] - header[Header.windowTop]) / chunk,
  };
  return (
    <section class="panel debug" aria-label={t("debug.title")}>
      <StatList
        look="readings"
        rows={[
          [t("debug.head"), at === null ? "" : pair(points[at + Point.x], points[at + Point.y])],
          [t("debug.camera"), pair(header[Header.cameraX], header[Header.cameraY])],
          [t("debug.view"), formatNumber(Math.round(2 * header[Header.viewHalf]))],
          [t("debug.chunk"), pair(header[Header.cameraX] / chunk, header[Header.cameraY] / chunk)],
          [t("debug.chunks"), t("debug.grid", held)],
        ]}
      />
      <div>
        <label>
          <input
            type="checkbox"
            checked={shapes.shown}
            onChange={(event) => shapes.show(event.currentTarget.checked)}
          />
          {t("debug.shapes")}
        </label>
        <Teleport game={game} />
      </div>
    </section>
  );
}
