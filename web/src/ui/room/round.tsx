// A round under way: the time left, and who has the most kills.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Member } from "../../core/events";
import { Head } from "../../core/scene";
import type { Game } from "../../session/game";
import { shownDuration, shownNumber } from "../../text";
import { Icon } from "../icons";
import { useRefreshEvery } from "../refresh";
import { SnakeName } from "../snake-name";

const TALLY_ROWS = 3;
const HURRY_SECONDS = 10;

export function RoundClock({ game }: { game: Game }): JSX.Element {
  useRefreshEvery(250);
  const seconds = Math.ceil(game.scene().head[Head.phaseSeconds]);
  return (
    <p class={seconds > HURRY_SECONDS ? "clock" : "clock hurry"} role="timer">
      {shownDuration(seconds)}
    </p>
  );
}

export function Round({ game, members }: { game: Game; members: Member[] }): JSX.Element {
  const isOwn = ({ id }: Member): boolean => id === game.state.seating?.member;
  const players = members.filter(({ watching, kills }) => !watching || kills > 0);
  const rows = players.slice(0, TALLY_ROWS);
  const own = players.find(isOwn);
  if (own && !rows.includes(own)) rows[TALLY_ROWS - 1] = own;
  return (
    <section class="panel tally" aria-label={t("round.title")}>
      <RoundClock game={game} />
      <ol class="ranking">
        {rows.map((member) => (
          <li key={member.id} aria-current={isOwn(member)}>
            <span class="place">{shownNumber(players.indexOf(member) + 1)}</span>
            <SnakeName badge={member} />
            <span class="kills">
              <Icon name="kills" label={t("hud.kills")} />
              {shownNumber(member.kills)}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
