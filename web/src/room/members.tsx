// The people in a private room, whom its owner can kick and the others can report.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../core/events";
import { formatNumber } from "../i18n/format";
import type { Game } from "../session/game";
import { Icon } from "../ui/icons";
import { ReportButton } from "../ui/report";
import { Sheet } from "../ui/sheet";
import { dropRepeatedClicks } from "../ui/single-action";
import { SnakeName } from "../ui/snake-name";
import { useStableRows } from "../ui/stable-rows";

function KickButton({ game, member }: { game: Game; member: Member }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const kick = (): void => {
    game.kick(member.id);
    setAsking(false);
  };
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t("room.kick")}
      </button>
      {asking && (
        <Sheet title={t("room.kick_title")} onClose={() => setAsking(false)}>
          <div class="stack" onClickCapture={dropRepeatedClicks}>
            <h3 class="subject">
              <SnakeName badge={member} />
            </h3>
            <p class="note">{t("room.kick_about")}</p>
            <button type="button" class="danger" onClick={kick}>
              {t("room.kick")}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}

interface Props {
  game: Game;
  members: Member[];
  /** Whether to show each one's kills. */
  scored: boolean;
}

export function Members({ game, members, scored }: Props): JSX.Element {
  const { seating } = game.state;
  // In the order of arrival. The server's order is by score, which changes all through a round.
  const arrived = [...members].sort((one, other) => one.id - other.id);
  const { rows, isGone, ref } = useStableRows(arrived, ({ id }) => id);
  const action = (member: Member): JSX.Element | null => {
    if (isGone(member)) return <small class="note">{t("round.left")}</small>;
    if (member.id === seating?.member) return null;
    if (seating?.owner) return member.owner ? null : <KickButton game={game} member={member} />;
    return <ReportButton player={member} whom={{ member: member.id }} room={game.room} />;
  };
  return (
    <ul ref={ref} class="list members" aria-label={t("room.members")}>
      {rows.map((member) => (
        <li
          key={member.id}
          class={isGone(member) ? "gone" : undefined}
          aria-current={member.id === seating?.member}
        >
          <span class="grow">
            <SnakeName badge={member} />
            {member.owner && <small>{t("room.owner")}</small>}
            {member.watching && <Icon name="watch" label={t("room.watching")} />}
          </span>
          {scored && (
            <span class="kills">
              <Icon name="kills" label={t("hud.kills")} />
              {formatNumber(member.kills)}
            </span>
          )}
          {action(member)}
        </li>
      ))}
    </ul>
  );
}
