// The live top 10, and the player's own row if it is further down.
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
      {leader.kills > 0 && (
        <span class="kills">
          <Icon name="kills" label={label("hud.kills")} />
          {shownNumber(leader.kills)}
        </span>
      )}
      {!leader.bot && (
        <span class="ratio" title={label("records.kd")}>
          {shownRatio(leader.ratio / 100)}
        </span>
      )}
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
        <h2 id="top">{label("hud.top")}</h2>
        <span class="ratio">{label("records.kd")}</span>
        <span class="mass">{label("hud.size")}</span>
      </header>
      <ol class="ranking">
        {top}
        {own && <Row leader={{ ...own, key, mass, kills, ratio }} place={rank} own />}
      </ol>
    </section>
  );
}
