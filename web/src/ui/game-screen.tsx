// Everything over the arena while the player has a seat: alive, dead or watching.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { FullscreenButton, keepAwake } from "../device/device";
import type { Parts } from "../frame-loop";
import type { Game } from "../session/game";
import { SettingsPanel } from "../settings/panel";
import { Aftermath } from "./aftermath";
import type { Shapes } from "./hud/debug";
import { Hud } from "./hud/hud";
import { RoomSheet } from "./room/room-sheet";
import { Sheet } from "./sheet";

interface Props {
  parts: Parts;
  game: Game;
  justCreated: boolean;
  shapes: Shapes;
}

export function GameScreen({ parts, game, justCreated, shapes }: Props): JSX.Element {
  const { session, controls, sounds } = parts;
  const { mode, death, party, replaying } = game.state;
  const [sheet, setSheet] = useState<"settings" | "room" | null>(justCreated ? "room" : null);
  const close = (): void => setSheet(null);
  const leave = (): void => session.leave();
  const openRoom = party && ((): void => setSheet("room"));

  const steering = mode === "playing" && sheet === null;
  useLayoutEffect(() => {
    controls.playing = steering;
    // A button that kept the focus would take the Space that is meant for boosting.
    if (steering) (document.activeElement as HTMLElement | null)?.blur();
    return () => {
      controls.playing = false;
    };
  }, [controls, steering]);

  useEffect(() => {
    keepAwake(true);
    return () => keepAwake(false);
  }, []);

  useLayoutEffect(() => {
    if (sheet) return;
    // What appeared behind a sheet could not take the focus.
    document.querySelector<HTMLElement>(".primary")?.focus();
  }, [sheet]);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.repeat || sheet) return;
      // Or the same press would close the sheet that it opens.
      event.preventDefault();
      if (replaying) game.stopReplay();
      else setSheet("settings");
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [game, sheet, replaying]);

  // A round starts everyone afresh, and they need to see to steer.
  const inRound = party?.phase === "running" && mode === "playing";
  useEffect(() => {
    if (inRound) setSheet(null);
  }, [inRound]);

  return (
    <>
      {death ? (
        <Aftermath game={game} death={death} onRoom={openRoom} onMenu={leave} />
      ) : (
        <Hud
          game={game}
          parts={parts}
          shapes={shapes}
          onSettings={() => setSheet("settings")}
          onRoom={openRoom}
          onLeave={leave}
        />
      )}
      {sheet === "room" && party && <RoomSheet game={game} party={party} onClose={close} />}
      {sheet === "settings" && (
        <Sheet title={t("menu.settings")} onClose={close}>
          <div class="row">
            <button type="button" onClick={leave}>
              {t("action.leave_game")}
            </button>
            <FullscreenButton />
          </div>
          <SettingsPanel sounds={sounds} />
        </Sheet>
      )}
    </>
  );
}
