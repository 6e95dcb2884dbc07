// What ended a life, what it came to, and what to do next.
import { t } from "i18next";
import type { JSX } from "preact";
import { SaveTile } from "../clips/save-tile";
import type { Death } from "../core/events";
import { CardClock, CardPodium } from "../hud/lazy-round-panels";
import { formatDuration, formatNumber } from "../i18n/format";
import type { Game } from "../session/game";
import { isOutOfRound } from "../session/game-state";
import type { Session } from "../session/session";
import { Dialog } from "../ui/dialog";
import { takeFocus } from "../ui/focus";
import { Tile } from "../ui/icons";
import { lazy, Nothing } from "../ui/lazy";
import { ReportButton } from "../ui/report";
import { StatList } from "../ui/stat-list";
import { TextWithNames } from "../ui/text-with-names";

const Gains = lazy(async () => (await import("../progress/gains")).Gains, Nothing);

export interface DeathScreenProps {
  session: Session;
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

export function PlayAgain({ game }: { game: Game }): JSX.Element {
  return (
    <button type="button" class="primary" ref={takeFocus} onClick={() => game.play()}>
      {t(isOutOfRound(game.state) ? "death.wait_for_round" : "action.play_again")}
    </button>
  );
}

export function GameOver({ session, game, death, onRoom, onMenu }: DeathScreenProps): JSX.Element {
  const { round, recorded } = game.state;
  const phase = round?.phase ?? "free_play";
  const { killer, killerMember } = death;
  return (
    <Dialog title={t("death.title")} message={t(`death.${death.cause}`)}>
      {phase === "podium" ? <CardPodium game={game} /> : <Results death={death} />}
      {phase !== "podium" && <Gains link={session.progress} />}
      <div class="card-side">
        {phase !== "free_play" && <CardClock game={game} />}
        <PlayAgain game={game} />
        <div class="tiles">
          {recorded && (
            <Tile icon="kill_cam" label={t("kill_cam.title")} onClick={() => game.startKillCam()} />
          )}
          {(game.alone || session.login.server.replay_days > 0) && (
            <SaveTile
              game={game}
              death={death}
              onSaved={() => session.progress.add({ totals: { clips: 1 }, bests: {} })}
            />
          )}
          {!isOutOfRound(game.state) && (
            <Tile icon="watch" label={t("action.watch")} onClick={() => game.watch()} />
          )}
          {onRoom && <Tile icon="friends" label={t("room.open")} onClick={onRoom} />}
          <Tile icon="leave" label={t("action.menu")} onClick={onMenu} />
        </div>
        {killer && killerMember > 0 && phase !== "podium" && (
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
