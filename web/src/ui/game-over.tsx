// What ended a life, what it came to, and what to do next.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Death } from "../core/events";
import type { Game } from "../session/game";
import { shownDuration, shownNumber } from "../text";
import { Dialog } from "./dialog";
import { takeFocus } from "./focus";
import { Tile } from "./icons";
import { Readings } from "./readings";
import { ReportButton } from "./report";
import { Podium } from "./room/podium";
import { RoundClock } from "./room/round";
import { Sentence } from "./sentence";

export interface Mourning {
  game: Game;
  death: Death;
  /** Null in a public room. */
  onRoom: (() => void) | null;
  onMenu(): void;
}

function Results({ death }: Pick<Mourning, "death">): JSX.Element {
  const { killer } = death;
  return (
    <>
      {killer && (
        <p class="sentence killer">
          <Sentence text={t("death.killed_by")} names={{ killer }} />
        </p>
      )}
      <Readings
        look="results"
        rows={[
          [t("death.size"), shownNumber(death.mass)],
          [t("death.kills"), shownNumber(death.kills)],
          [t("death.time"), shownDuration(death.seconds)],
        ]}
      />
    </>
  );
}

export function GameOver({ game, death, onRoom, onMenu }: Mourning): JSX.Element {
  const { party, recorded } = game.state;
  const { killer, killerMember } = death;
  return (
    <Dialog title={t("death.title")} message={t(`death.${death.cause}`)}>
      {party?.phase === "podium" ? (
        <Podium title={t("round.over")} places={party.podium} />
      ) : (
        <Results death={death} />
      )}
      <div class="card-side">
        {party?.phase === "running" && <RoundClock game={game} />}
        <button type="button" class="primary" ref={takeFocus} onClick={() => game.play()}>
          {t("action.play_again")}
        </button>
        <div class="tiles">
          {recorded && (
            <Tile icon="replay" label={t("replay.title")} onClick={() => game.startReplay()} />
          )}
          <Tile icon="watch" label={t("action.watch")} onClick={() => game.watch()} />
          {onRoom && <Tile icon="friends" label={t("room.open")} onClick={onRoom} />}
          <Tile icon="leave" label={t("action.menu")} onClick={onMenu} />
        </div>
        {killer && killerMember > 0 && party?.phase !== "podium" && (
          <ReportButton
            player={killer}
            whom={{ member: killerMember }}
            room={game.room}
            class="link aside note"
          />
        )}
      </div>
    </Dialog>
  );
}
