// A private room: its invitation, its people, and what its owner may do.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Party } from "../../core/events";
import type { Game } from "../../session/game";
import { shownNumber } from "../../text";
import { Choice } from "../choice";
import { Icon } from "../icons";
import { ReportButton } from "../report";
import { Sheet } from "../sheet";
import { SnakeName } from "../snake-name";
import { Invite } from "./invite";
import { RoundClock } from "./round";

const ROUND_MINUTES = [1, 3, 5, 10];

interface Props {
  game: Game;
  party: Party;
  onClose(): void;
}

function Members({ game, party }: Omit<Props, "onClose">): JSX.Element {
  const { seating } = game.state;
  return (
    <ul class="list members" aria-label={t("room.members")}>
      {party.members.map((member) => (
        <li key={member.id} aria-current={member.id === seating?.member}>
          <span class="grow">
            <SnakeName badge={member} />
            {member.owner && <small>{t("room.owner")}</small>}
            {member.watching && <Icon name="watch" label={t("room.watching")} />}
          </span>
          {(party.phase !== "free_play" || party.members[0].kills > 0) && (
            <span class="kills">
              <Icon name="kills" label={t("hud.kills")} />
              {shownNumber(member.kills)}
            </span>
          )}
          {!seating?.owner && member.id !== seating?.member && (
            <ReportButton player={member} whom={{ member: member.id }} room={game.room} />
          )}
          {seating?.owner && !member.owner && (
            <button type="button" onClick={() => game.kick(member.id)}>
              {t("room.kick")}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function NextRound({ game, onClose }: Omit<Props, "party">): JSX.Element {
  const [minutes, setMinutes] = useState(3);
  const start = (playing: boolean): void => {
    if (playing) game.play();
    game.startRound(minutes * 60);
    onClose();
  };
  return (
    <>
      <Choice<number>
        legend={t("round.length")}
        options={ROUND_MINUTES}
        value={minutes}
        label={(value) => t("round.minutes", { value })}
        onChange={setMinutes}
      />
      <div class="row">
        <button type="button" onClick={() => start(true)}>
          {t("round.start")}
        </button>
        {game.state.mode === "watching" && (
          <button type="button" onClick={() => start(false)}>
            {t("round.start_watching")}
          </button>
        )}
      </div>
    </>
  );
}

export function RoomSheet({ game, party, onClose }: Props): JSX.Element {
  const { seating, mode } = game.state;
  const running = party.phase === "running";
  const play = (): void => {
    game.play();
    onClose();
  };
  const action = mode !== "playing" && (
    <button type="button" class="primary" data-first onClick={play}>
      {t("action.play")}
    </button>
  );
  return (
    <Sheet title={t("room.title")} size="wide" action={action} onClose={onClose}>
      <div class="columns">
        <section class="stack">
          <h3>{t("invite.title")}</h3>
          <Invite code={game.room} members={party.members} />
        </section>
        <div class="stack loose">
          <section class="stack">
            <h3>{t("room.people", { count: party.members.length })}</h3>
            <Members game={game} party={party} />
          </section>
          <section class="stack">
            <h3>{t("round.title")}</h3>
            {running ? <RoundClock game={game} /> : <p class="note">{t("round.about")}</p>}
            {running && seating?.owner && (
              <button type="button" onClick={() => game.endRound()}>
                {t("round.end")}
              </button>
            )}
            {!running && seating?.owner && <NextRound game={game} onClose={onClose} />}
          </section>
        </div>
      </div>
    </Sheet>
  );
}
