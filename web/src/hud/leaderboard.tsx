// The live top 10 (or 5, on a small screen), and the player's own row if it is further down.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Leader } from "../core/events";
import { Header } from "../core/scene";
import { formatNumber, formatRatio, label } from "../i18n/format";
import type { Game } from "../session/game";
import { Icon } from "../ui/icons";
import { SnakeName } from "../ui/snake-name";

function Row({ leader, place, own }: { leader: Leader; place: number; own: boolean }): JSX.Element {
  return (
    <li value={place} aria-current={own}>
      <span class="place">{formatNumber(place)}</span>
      <SnakeName badge={leader} />
      {!leader.bot && (
        <span class="ratio" title={label("records.kd")}>
          {formatRatio(leader.ratio / 100)}
        </span>
      )}
      <span class="kills" title={label("hud.kills")}>
        {leader.kills > 0 && formatNumber(leader.kills)}
      </span>
      <span class="mass">{formatNumber(leader.mass)}</span>
    </li>
  );
}

export function Leaderboard({ game }: { game: Game }): JSX.Element | null {
  const { standings, rank, kills, ratio } = game.state;
  const top = useMemo(
    () =>
      standings?.top.map((leader, index) => (
        <Row key={leader.key} leader={leader} place={index + 1} own={index + 1 === rank} />
      )),
    [standings, rank],
  );
  if (!top?.length) return null;

  const { header } = game.scene();
  const [key, mass] = [header[Header.ownKey], header[Header.mass]];
  const own = rank > top.length && game.visibleSnakes.roster.get(key);
  return (
    <section class="panel leaderboard" aria-labelledby="top">
      <header>
        <h2 id="top">
          <span class="top-ten">{label("hud.top")}</span>
          <span class="top-five">{label("hud.top_five")}</span>
        </h2>
        <span class="ratio">{label("records.kd")}</span>
        <span class="kills">
          <Icon name="kills" label={label("hud.kills")} />
        </span>
        <span class="mass">{label("hud.size")}</span>
      </header>
      <ol class="ranking">
        {top}
        {own && <Row leader={{ ...own, key, mass, kills, ratio }} place={rank} own />}
      </ol>
    </section>
  );
}
