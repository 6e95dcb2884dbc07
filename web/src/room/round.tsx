// A round under way: the time left, and who has the most kills.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Member } from "../core/events";
import { Header } from "../core/scene";
import { formatDuration, formatNumber, label } from "../i18n/format";
import type { Game } from "../session/game";
import { Icon } from "../ui/icons";
import { useRefreshEvery } from "../ui/refresh";
import { SnakeName } from "../ui/snake-name";

const TALLY_ROWS = 3;
const HURRY_SECONDS = 10;

export function RoundClock({ game }: { game: Game }): JSX.Element {
  useRefreshEvery(250);
  const seconds = Math.ceil(game.scene().header[Header.phaseSeconds]);
  return (
    <p class={seconds > HURRY_SECONDS ? "clock" : "clock hurry"}>
      <small>{t("round.time_left")}</small>{" "}
      <b role="timer" translate={false} aria-label={t("round.time_left")}>
        {formatDuration(seconds)}
      </b>
    </p>
  );
}

export function Round({ game, members }: { game: Game; members: Member[] }): JSX.Element {
  const isOwn = ({ id }: Member): boolean => id === game.state.seating?.member;
  const players = members.filter(({ watching, size }) => !watching || size > 0);
  const rows = players.slice(0, TALLY_ROWS);
  const own = players.find(isOwn);
  if (own && !rows.includes(own)) rows[TALLY_ROWS - 1] = own;
  return (
    <section class="panel tally" aria-label={t("round.title")}>
      <RoundClock game={game} />
      <header>
        <span class="kills">
          <Icon name="kills" label={label("hud.kills")} />
        </span>
        <span class="mass">{label("hud.size")}</span>
      </header>
      <ol class="ranking">
        {rows.map((member) => (
          <li key={member.id} class={member.left ? "gone" : undefined} aria-current={isOwn(member)}>
            <span class="place">{formatNumber(players.indexOf(member) + 1)}</span>
            {member.left && <Icon name="leave" label={t("round.left")} />}
            <SnakeName badge={member} />
            <span class="kills" title={label("hud.kills")}>
              {formatNumber(member.kills)}
            </span>
            <span class="mass">{formatNumber(member.size)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
