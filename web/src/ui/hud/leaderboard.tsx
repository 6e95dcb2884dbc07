// The live top 10 (or 5, on a small screen), and the player's own row if it is further down.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Leader } from "../../core/events";
import { Head } from "../../core/scene";
import type { Game } from "../../session/game";
import { label, shownNumber, shownRatio } from "../../text";
import { Icon } from "../icons";
import { SnakeName } from "../snake-name";

function Row({ leader, place, own }: { leader: Leader; place: number; own: boolean }): JSX.Element {
  return (
    <li value={place} aria-current={own}>
      <span class="place">{shownNumber(place)}</span>
      <SnakeName badge={leader} />
      {!leader.bot && (
        <span class="ratio" title={label("records.kd")}>
          {shownRatio(leader.ratio / 100)}
        </span>
      )}
      <span class="kills" title={label("hud.kills")}>
        {leader.kills > 0 && shownNumber(leader.kills)}
      </span>
      <span class="mass">{shownNumber(leader.mass)}</span>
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

  const { head } = game.scene();
  const [key, mass] = [head[Head.ownKey], head[Head.mass]];
  const own = rank > top.length && game.cast.roster.get(key);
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
