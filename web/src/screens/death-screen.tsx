// After a death: a pause, the kill cam, and then the game-over card.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings } from "../settings/settings";
import { TextWithNames } from "../ui/text-with-names";
import { type DeathScreenProps, GameOver, PlayAgain } from "./game-over";

/** Time to stop clicking for boost before there is a button to hit, and to record the burst. */
const PAUSE_MS = 1100;

function KillCam({ game, death }: Pick<DeathScreenProps, "game" | "death">): JSX.Element {
  const { killer } = death;
  return (
    <section class="kill-cam" aria-labelledby="kill-cam">
      <header>
        <h1 id="kill-cam">{t("kill_cam.title")}</h1>
        <p class="sentence">
          {killer ? (
            <TextWithNames text={t("death.killed_by")} names={{ killer }} />
          ) : (
            t(`death.${death.cause}`)
          )}
        </p>
      </header>
      <div class="actions">
        <PlayAgain game={game} />
        <button type="button" onClick={() => game.stopKillCam()}>
          {t("kill_cam.skip")}
        </button>
      </div>
    </section>
  );
}

export function DeathScreen(props: DeathScreenProps): JSX.Element | null {
  const { game, death } = props;
  const [paused, setPaused] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => {
      const { recorded, round } = game.state;
      if (recorded && round?.phase !== "podium" && !settings.value.reducedMotion)
        game.startKillCam();
      setPaused(false);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game]);

  const roundOver = game.state.round?.phase === "podium";
  useEffect(() => {
    if (roundOver) game.stopKillCam();
  }, [game, roundOver]);

  if (paused) return null;
  if (game.state.inKillCam) return <KillCam game={game} death={death} />;
  return <GameOver {...props} />;
}
