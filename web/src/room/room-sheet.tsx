// A private room: its invitation, its people, and what its owner may do.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Member, Party } from "../core/events";
import type { Game } from "../session/game";
import { Choice } from "../ui/choice";
import { Sheet } from "../ui/sheet";
import { Invite } from "./invite";
import { Members } from "./members";
import { Podium } from "./podium";
import { RoundClock } from "./round";

const ROUND_MINUTES = [1, 3, 5, 10];

interface Props {
  game: Game;
  party: Party;
  onClose(): void;
}

/** When a round ends, its podium comes into view however far the sheet was scrolled. */
function LastRound({ places }: { places: Member[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="last-round">
      <Podium title={t("round.last")} places={places} />
    </div>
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
  const endRound = (): void => {
    game.endRound();
    onClose();
  };
  const present = party.members.filter(({ left }) => !left);
  const action = mode !== "playing" && (
    <button type="button" class="primary" data-first onClick={play}>
      {t("action.play")}
    </button>
  );
  return (
    <Sheet title={t("room.title")} size="wide" action={action} onClose={onClose}>
      {!running && party.podium.length > 0 && <LastRound places={party.podium} />}
      <div class="columns">
        <section class="stack">
          <h3>{t("invite.title")}</h3>
          <Invite
            code={game.room}
            connected={game.state.link === "connected"}
            members={present}
            podium={party.phase === "podium" ? party.podium : null}
          />
        </section>
        <div class="stack loose">
          <section class="stack">
            <h3>{t("room.people", { count: present.length })}</h3>
            <Members
              game={game}
              members={present}
              scored={party.phase !== "free_play" || present.some(({ kills }) => kills > 0)}
            />
          </section>
          <section class="stack">
            <h3>{t("round.title")}</h3>
            {running ? <RoundClock game={game} /> : <p class="note">{t("round.about")}</p>}
            {running && seating?.owner && (
              <button type="button" onClick={endRound}>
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
