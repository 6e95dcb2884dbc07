// Everything over the arena while the player has a seat: alive, dead or watching.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keepAwake } from "../browser/wake-lock";
import { ChatButton, ScreenReaderLines } from "../chat/lines";
import { ChatPanel } from "../chat/panel";
import type { Shapes } from "../hud/debug";
import { Hud } from "../hud/hud";
import { OnlineOffer } from "../menu/offline-screen";
import { RoomSheet } from "../room/room-sheet";
import type { Runtime } from "../runtime/frame-loop";
import type { Game } from "../session/game";
import { SettingsPanel } from "../settings-panel/panel";
import { isChatting, takeFocus } from "../ui/focus";
import { FullscreenButton } from "../ui/fullscreen-button";
import { Sheet } from "../ui/sheet";
import { DeathScreen } from "./death-screen";
import { ScreenReaderDeath } from "./screen-reader-death";

interface Props {
  runtime: Runtime;
  game: Game;
  justCreated: boolean;
  shapes: Shapes;
}

export function GameScreen({ runtime, game, justCreated, shapes }: Props): JSX.Element {
  const { session, controls, sounds } = runtime;
  const { mode, death, party, inKillCam } = game.state;
  const [sheet, setSheet] = useState<"settings" | "room" | null>(justCreated ? "room" : null);
  const [chatting, setChatting] = useState<"brief" | "lasting" | null>(null);
  const mayChat = session.login.mayChat && !game.alone;
  const chatButton = mayChat && (
    <ChatButton
      chat={session.serverEvents.chat}
      onClick={() => setChatting(chatting ? null : "lasting")}
    />
  );
  const close = (): void => setSheet(null);
  const leave = (): void => session.leave();
  const openRoom = party && ((): void => setSheet("room"));

  const steering = mode === "playing" && sheet === null;
  useLayoutEffect(() => {
    controls.playing = steering;
    // A button that kept the focus would take the Space that is meant for boosting.
    if (steering && !isChatting()) (document.activeElement as HTMLElement | null)?.blur();
    return () => {
      controls.playing = false;
    };
  }, [controls, steering]);

  useLayoutEffect(() => {
    game.paused = sheet !== null;
  }, [game, sheet]);

  useEffect(() => {
    keepAwake(true);
    return () => keepAwake(false);
  }, []);

  useLayoutEffect(() => {
    // What appeared behind a sheet, or during a chat, could not take the focus.
    if (!sheet && !chatting) takeFocus(document.querySelector<HTMLElement>(".primary"));
  }, [sheet, chatting]);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.repeat || sheet) return;
      if (event.key === "Enter" && mayChat && event.target === document.body) {
        event.preventDefault();
        setChatting("brief");
        document.querySelector<HTMLElement>(".chat form input")?.focus();
      }
      if (event.key !== "Escape") return;
      // Otherwise the same press would close the sheet that it opens.
      event.preventDefault();
      if (chatting) setChatting(null);
      else if (inKillCam) game.stopKillCam();
      else setSheet("settings");
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [game, sheet, inKillCam, chatting, mayChat]);

  // A round starts everyone afresh, and they need to see to steer.
  const inRound = party?.phase === "running" && mode === "playing";
  useEffect(() => {
    if (inRound) setSheet(null);
  }, [inRound]);

  return (
    <>
      <ScreenReaderDeath game={game} />
      {death ? (
        <>
          <DeathScreen game={game} death={death} onRoom={openRoom} onMenu={leave} />
          <div class="corner">{chatButton}</div>
          {!chatting && <ScreenReaderLines chat={session.serverEvents.chat} />}
        </>
      ) : (
        <Hud
          game={game}
          runtime={runtime}
          shapes={shapes}
          chatButton={chatButton}
          chatOpen={chatting !== null}
          onSettings={() => setSheet("settings")}
          onRoom={openRoom}
          onLeave={leave}
        />
      )}
      {mayChat && chatting && (
        <ChatPanel
          chat={session.serverEvents.chat}
          room={game.room}
          brief={chatting === "brief"}
          onClose={() => setChatting(null)}
        />
      )}
      {game.alone && !sheet && <OnlineOffer session={session} busy={mode === "playing"} />}
      {sheet === "room" && party && <RoomSheet game={game} party={party} onClose={close} />}
      {sheet === "settings" && (
        <Sheet title={t("menu.settings")} onClose={close}>
          <div class="row">
            <button type="button" onClick={leave}>
              {t("action.leave_game")}
            </button>
            <FullscreenButton />
          </div>
          {session.connectivity.state === "back" && (
            <button type="button" onClick={() => session.goOnline()}>
              {t("offline.go_online")}
            </button>
          )}
          <SettingsPanel sounds={sounds} />
        </Sheet>
      )}
    </>
  );
}
