// A spectator's bar: who is watched, and the ways on from here.
import { t } from "i18next";
import type { JSX } from "preact";
import { Header } from "../core/scene";
import type { Game } from "../session/game";
import { isOutOfRound } from "../session/game-state";
import { takeFocus } from "../ui/focus";
import { useRefreshEvery } from "../ui/refresh";
import { TextWithNames } from "../ui/text-with-names";

const REFUSAL_SHOWN_MS = 6000;

export function Spectating({ game, onLeave }: { game: Game; onLeave(): void }): JSX.Element {
  useRefreshEvery(500);
  const watched = game.visibleSnakes.roster.get(game.scene().header[Header.followedKey]);
  const waits = game.state.seating?.wait === "next_round";
  return (
    <section class="panel spectating" aria-label={t("watch.title")}>
      {performance.now() - game.state.refusedAtMs < REFUSAL_SHOWN_MS ? (
        <p class="refusal" role="alert">
          {t("watch.no_seat")}
        </p>
      ) : (
        <p class="sentence">
          {watched ? (
            <TextWithNames text={t("watch.who")} names={{ watched }} />
          ) : (
            t("watch.nobody")
          )}
        </p>
      )}
      {waits && <p class="waiting">{t("watch.next_round")}</p>}
      <div class="actions">
        {!waits && (
          <button type="button" class="primary" ref={takeFocus} onClick={() => game.play()}>
            {t(isOutOfRound(game.state) ? "watch.play_next" : "action.play")}
          </button>
        )}
        <button type="button" onClick={() => game.watch()}>
          {t("watch.next")}
        </button>
        <button type="button" onClick={onLeave}>
          {t("action.leave")}
        </button>
      </div>
    </section>
  );
}
