// The player's own figures. They change with every frame, but nobody reads them that fast.
import { t } from "i18next";
import type { JSX } from "preact";
import { Header, ownSnake, Snake } from "../core/scene";
import { formatNumber, label } from "../i18n/format";
import type { Game } from "../session/game";
import { usePolled, useRefreshEvery } from "../ui/refresh";

function Size({ game }: { game: Game }): JSX.Element {
  const mass = usePolled(() => game.scene().header[Header.mass], 200);
  return (
    <p class="size" translate={false}>
      {formatNumber(mass)}
    </p>
  );
}

function Stamina({ game }: { game: Game }): JSX.Element {
  const stamina = usePolled(() => game.scene().header[Header.stamina], 110);
  const canBoost = usePolled(() => game.scene().header[Header.canBoost], 200);
  return (
    <label class={canBoost ? "stamina" : "stamina spent"}>
      {label("hud.stamina")}
      <progress value={stamina} />
    </label>
  );
}

export function Score({ game }: { game: Game }): JSX.Element {
  const { standings, round, scores, ownScore } = game.state;
  // A round ranks by its own goal, and not by size.
  const [rank, snakes] =
    round && round.phase !== "free_play"
      ? [ownScore?.round.place, scores?.ranked]
      : [game.state.rank, standings?.snakes];
  return (
    <section class="panel score">
      <h2>{label("hud.size")}</h2>
      <Size game={game} />
      <p class="rank">{rank && snakes ? t("hud.rank", { rank, snakes }) : null}</p>
      <Stamina game={game} />
    </section>
  );
}

export function Ping({ game }: { game: Game }): JSX.Element {
  useRefreshEvery(700);
  return (
    <p class="panel ping">
      {t("hud.ping", { ms: Math.round(game.scene().header[Header.pingMs]) })}
    </p>
  );
}

export function Warnings({ game }: { game: Game }): JSX.Element {
  useRefreshEvery(700);
  const scene = game.scene();
  const { header, snakes } = scene;
  const own = ownSnake(scene);
  const { link, seating } = game.state;
  const security = seating?.security ?? "high";
  return (
    <p class="panel warnings">
      {own >= 0 && snakes[own + Snake.frozen] > 0 && (
        <strong>{label(seating?.frozenByAdmin ? "hud.frozen" : "hud.get_ready")}</strong>
      )}
      {security !== "high" && <strong>{label(`hud.${security}_security`)}</strong>}
      {header[Header.poorLink] > 0 && link !== "restarting" && (
        <strong>{label("hud.poor_link")}</strong>
      )}
    </p>
  );
}
