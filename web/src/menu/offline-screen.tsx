// The first screen when the server cannot be reached, and the offer to go back once it can.
import { t } from "i18next";
import type { JSX } from "preact";
import { replayUrl } from "../api/replays";
import type { Session } from "../session/session";
import { LanguagePicker } from "../ui/language-picker";
import { Brand } from "./brand";
import { SoloGames } from "./solo-games";

export function OfflineScreen({ session }: { session: Session }): JSX.Element {
  const back = session.connectivity.state === "back";
  return (
    <div class="screen menu">
      <header>
        <h1>
          <Brand />
        </h1>
        <h2>{t("offline.title")}</h2>
        <p class="tagline">{t("offline.about")}</p>
      </header>
      <div class="entry">
        <SoloGames session={session} />
        <p class="hint" role="status">
          {back ? t("offline.back") : t("offline.trying")}
        </p>
        {back && (
          <button type="button" onClick={() => session.goOnline()}>
            {t("offline.go_online")}
          </button>
        )}
      </div>
      <footer class="menu-footer">
        <a href={replayUrl()}>{t("replay.title")}</a>
      </footer>
      <div class="corner start">
        <LanguagePicker round />
      </div>
    </div>
  );
}

/** During a game it only says so. The button comes when the player's hands are free. */
export function OnlineOffer({ session, busy }: { session: Session; busy: boolean }): JSX.Element {
  return (
    <div aria-live="polite">
      {session.connectivity.state === "back" && (
        <p class={busy ? "offer transient" : "offer"}>
          {t("offline.back")}
          {!busy && (
            <button type="button" onClick={() => session.goOnline()}>
              {t("offline.go_online")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
