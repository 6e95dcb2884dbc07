// Everything over the arena while the player has a seat: alive, dead or watching.
import { t } from "i18next";
import type { ComponentProps, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keepAwake } from "../browser/wake-lock";
import { ChatButton, ScreenReaderLines } from "../chat/lines";
import type { Shapes } from "../hud/debug";
import { Hud } from "../hud/hud";
import { fetchRoundPanels } from "../hud/lazy-round-panels";
import { useLesson } from "../hud/lesson";
import { OnlineOffer } from "../menu/offline-screen";
import type { Runtime } from "../runtime/frame-loop";
import type { Game } from "../session/game";
import { isChatting, takeFocus } from "../ui/focus";
import { FullscreenButton } from "../ui/fullscreen-button";
import { Failed, lazy, Nothing } from "../ui/lazy";
import { Sheet } from "../ui/sheet";
import { DeathScreen } from "./death-screen";
import { ScreenReaderDeath } from "./screen-reader-death";

const fetchRoomSheet = () => import("../room/room-sheet");
const RoomSheet = lazy(
  async () => (await fetchRoomSheet()).RoomSheet,
  ({ failed, onClose }) =>
    failed ? (
      <Sheet title={t("room.title")} onClose={onClose}>
        <Failed />
      </Sheet>
    ) : null,
);
const SettingsPanel = lazy(async () => (await import("../settings-panel/panel")).SettingsPanel);
/** It is fetched while it is still closed, or the first keys after Enter would be lost. */
const ClosableChat = lazy(async () => {
  const { ChatPanel } = await import("../chat/panel");
  return ({ open, ...props }: ComponentProps<typeof ChatPanel> & { open: boolean }) =>
    open ? <ChatPanel {...props} /> : null;
}, Nothing);

interface Props {
  runtime: Runtime;
  game: Game;
  justCreated: boolean;
  shapes: Shapes;
}

export function GameScreen({ runtime, game, justCreated, shapes }: Props): JSX.Element {
  const { session, controls, sounds, stage } = runtime;
  const { mode, death, party, round, seating, inKillCam } = game.state;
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

  const lesson = useLesson(round, sheet !== null);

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

  // A host may start any round at any time, and the link may be poor just then.
  const isPrivate = party !== null;
  useEffect(() => {
    if (!isPrivate) return;
    Promise.allSettled([fetchRoomSheet(), fetchRoundPanels()]);
    stage.fetchModeLayers();
  }, [stage, isPrivate]);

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
      // An open sheet closes itself, but one whose code has not come yet cannot.
      if (sheet && event.key === "Escape" && !document.querySelector("dialog[open]"))
        setSheet(null);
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

  // Whoever is set moving by a round's start or a pause's end needs to see to steer.
  const held = round?.paused && !round.resuming;
  const inRound = round?.phase === "running" && mode === "playing" && !held;
  useLayoutEffect(() => {
    if (inRound) setSheet(null);
  }, [inRound]);

  return (
    <>
      <ScreenReaderDeath game={game} />
      {death ? (
        <>
          <DeathScreen
            session={session}
            game={game}
            death={death}
            onRoom={openRoom}
            onMenu={leave}
          />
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
          lesson={lesson}
          onSettings={() => setSheet("settings")}
          onRoom={openRoom}
          onLeave={leave}
        />
      )}
      {mayChat && (
        <ClosableChat
          open={chatting !== null}
          chat={session.serverEvents.chat}
          room={game.room}
          team={seating?.team}
          brief={chatting === "brief"}
          onClose={() => setChatting(null)}
        />
      )}
      {game.alone && !sheet && <OnlineOffer session={session} busy={mode === "playing"} />}
      {sheet === "room" && party && (
        <RoomSheet game={game} usualRules={session.login.server.room_rules} onClose={close} />
      )}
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
