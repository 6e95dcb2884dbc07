// Picks the screen for the session's phase, and applies the settings that concern them all.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SpokenLines } from "../chat/lines";
import type { Parts } from "../frame-loop";
import { GridScreen } from "../grid/screen";
import { OfflineScreen } from "../offline/screen";
import { useSettings } from "../settings/settings";
import { Banners } from "./banners";
import { GameScreen } from "./game-screen";
import { Menu } from "./menu/menu";
import { Disconnected, Kicked } from "./notices";
import { useRefresh } from "./refresh";
import { Reporting } from "./report";
import { NewsInSheets } from "./sheet";
import { SpokenDeath } from "./spoken";

export function App({ parts }: { parts: Parts }): JSX.Element {
  const { session, stage } = parts;
  const refresh = useRefresh();
  useLayoutEffect(() => {
    session.onChange = refresh;
  }, [session, refresh]);

  const { phase, game } = session;
  const seated = game !== null && game.state.mode !== "joining";
  const { quality, reducedMotion, showDebug } = useSettings();
  const [shapes, setShapes] = useState(true);
  const debugShapes = seated && showDebug && shapes;
  useLayoutEffect(() => {
    stage.configure({ quality, reducedMotion, debugShapes });
    document.documentElement.classList.toggle("still", reducedMotion);
  }, [stage, quality, reducedMotion, debugShapes]);

  const screen = (): JSX.Element => {
    if (phase.name === "game" && seated) {
      return <GameScreen {...phase} parts={parts} shapes={{ shown: shapes, show: setShapes }} />;
    }
    if (phase.name === "grid") return <GridScreen parts={parts} arcade={phase.arcade} />;
    if (session.reach.state !== "online") return <OfflineScreen session={session} />;
    if (phase.name !== "ended") return <Menu session={session} sounds={parts.sounds} />;
    const { ending, grounds } = phase;
    if (ending === "kicked" || ending === "removed" || ending === "banned") {
      return <Kicked ending={ending} grounds={grounds} onMenu={() => session.decline()} />;
    }
    return (
      <Disconnected ending={ending} onPlay={() => session.join()} onMenu={() => session.leave()} />
    );
  };
  const banners = <Banners news={session.news} reconnecting={seated && game.state.reconnecting} />;
  // The HUD has a place for them, in which they cover none of its panels.
  const hudShown = phase.name === "game" && seated && !game.state.death;
  const news = (
    <>
      <SpokenDeath game={game} />
      {session.login.mayChat && <SpokenLines chat={session.news.chat} />}
      {banners}
    </>
  );
  return (
    <>
      <NewsInSheets.Provider value={news}>
        <Reporting>{screen()}</Reporting>
      </NewsInSheets.Provider>
      {!hudShown && banners}
    </>
  );
}
