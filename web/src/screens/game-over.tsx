// What ended a life, what it came to, and what to do next.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Death } from "../core/events";
import { formatDuration, formatNumber } from "../i18n/format";
import { Podium } from "../room/podium";
import { RoundClock } from "../room/round";
import type { Game } from "../session/game";
import { Dialog } from "../ui/dialog";
import { takeFocus } from "../ui/focus";
import { Tile } from "../ui/icons";
import { ReportButton } from "../ui/report";
import { StatList } from "../ui/stat-list";
import { TextWithNames } from "../ui/text-with-names";

export interface DeathScreenProps {
  game: Game;
  death: Death;
  /** Null in a public room. */
  onRoom: (() => void) | null;
  onMenu(): void;
}

function Results({ death }: Pick<DeathScreenProps, "death">): JSX.Element {
  const { killer } = death;
  return (
    <>
      {killer && (
        <p class="sentence killer">
          <TextWithNames text={t("death.killed_by")} names={{ killer }} />
        </p>
      )}
      <StatList
        look="results"
        rows={[
          [t("death.size"), formatNumber(death.mass)],
          [t("death.kills"), formatNumber(death.kills)],
          [t("death.time"), formatDuration(death.seconds)],
        ]}
      />
    </>
  );
}

export function GameOver({ game, death, onRoom, onMenu }: DeathScreenProps): JSX.Element {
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
            <Tile icon="kill_cam" label={t("kill_cam.title")} onClick={() => game.startKillCam()} />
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
