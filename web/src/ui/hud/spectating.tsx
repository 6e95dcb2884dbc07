// A spectator's bar: who is watched, and the ways on from here.
import { t } from "i18next";
import type { JSX } from "preact";
import { Head } from "../../core/scene";
import type { Game } from "../../session/game";
import { takeFocus } from "../focus";
import { Sentence } from "../sentence";

/** A free seat is given on the next tick, so a wait this long means that there is none. */
const NO_SEAT_SECONDS = 2;
const NO_SEAT_SHOWN_SECONDS = 6;

export function Spectating({ game, onLeave }: { game: Game; onLeave(): void }): JSX.Element {
  const watched = game.cast.roster.get(game.scene().head[Head.followedKey]);
  const refusedSeconds = (game.state.waitedSeconds ?? 0) - NO_SEAT_SECONDS;
  return (
    <section class="panel spectating" aria-label={t("watch.title")}>
      {refusedSeconds >= 0 && refusedSeconds < NO_SEAT_SHOWN_SECONDS ? (
        <p class="refusal" role="alert">
          {t("watch.no_seat")}
        </p>
      ) : (
        <p class="sentence">
          {watched ? <Sentence text={t("watch.who")} names={{ watched }} /> : t("watch.nobody")}
        </p>
      )}
      <div class="actions">
        <button type="button" class="primary" ref={takeFocus} onClick={() => game.play()}>
          {t("action.play")}
        </button>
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
