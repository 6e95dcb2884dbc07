// Picks the screen for the session's phase, and applies the settings that concern them all.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ScreenReaderLines } from "../chat/lines";
import { Banners } from "../hud/banners";
import { Menu } from "../menu/menu";
import { OfflineScreen } from "../menu/offline-screen";
import type { Runtime } from "../runtime/frame-loop";
import {
  AwaitingApproval,
  Disconnected,
  Kicked,
  ServerNotBack,
  ShutOut,
} from "../screens/error-screens";
import { GameScreen } from "../screens/game-screen";
import { ScreenReaderDeath } from "../screens/screen-reader-death";
import { useSettings } from "../settings/settings";
import { lazy } from "../ui/lazy";
import { useRefresh } from "../ui/refresh";
import { Reporting } from "../ui/report";
import { SheetNotices } from "../ui/sheet";

const GridGame = lazy(async () => (await import("../screens/grid-game")).loadGridGame());

const fetchDailyResult = () => import("../daily/result");
const DailyResult = lazy(async () => (await fetchDailyResult()).DailyResult);

export function App({ runtime }: { runtime: Runtime }): JSX.Element {
  const { session, stage } = runtime;
  const refresh = useRefresh();
  useLayoutEffect(() => {
    session.onChange = refresh;
  }, [session, refresh]);

  const { phase, game } = session;
  const link = game?.state.link ?? "connected";
  const seated = game !== null && game.state.mode !== "joining";
  const awaitsApproval = game?.state.seating?.wait === "approval";
  const { quality, reducedMotion, showDebug } = useSettings();
  const [shapes, setShapes] = useState(true);
  const debugShapes = seated && showDebug && shapes;
  useLayoutEffect(() => {
    stage.configure({ quality, reducedMotion, debugShapes });
    document.documentElement.classList.toggle("still", reducedMotion);
  }, [stage, quality, reducedMotion, debugShapes]);

  // The link may be down when the run ends.
  const isDaily = Boolean(game?.soloGame?.daily);
  useLayoutEffect(() => {
    if (isDaily) fetchDailyResult().catch(() => {});
  }, [isDaily]);

  const screen = (): JSX.Element => {
    if (game && link === "gave_up") {
      return (
        <ServerNotBack
          seated={seated}
          onRetry={() => game.retry()}
          onMenu={() => session.leave()}
        />
      );
    }
    if (awaitsApproval) return <AwaitingApproval onMenu={() => session.leave()} />;
    if (game?.state.run) return <DailyResult session={session} game={game} />;
    if (phase.name === "game" && seated) {
      return (
        <GameScreen {...phase} runtime={runtime} shapes={{ shown: shapes, show: setShapes }} />
      );
    }
    if (phase.name === "grid") return <GridGame mode={phase.mode} runtime={runtime} />;
    if (session.connectivity.state !== "online") return <OfflineScreen session={session} />;
    if (phase.name !== "ended") return <Menu session={session} sounds={runtime.sounds} />;
    const { ending, details, resultsKey } = phase;
    if (ending === "kicked" || ending === "removed" || ending === "banned") {
      return <Kicked ending={ending} details={details} onMenu={() => session.decline()} />;
    }
    if (ending === "closed" || ending === "declined") {
      return <ShutOut ending={ending} resultsKey={resultsKey} onMenu={() => session.decline()} />;
    }
    return (
      <Disconnected ending={ending} onPlay={() => session.join()} onMenu={() => session.leave()} />
    );
  };
  const banners = (
    <Banners
      serverEvents={session.serverEvents}
      link={seated || link === "restarting" ? link : "connected"}
    />
  );
  // The HUD has a place for them, in which they cover none of its panels.
  const hudShown =
    seated && !awaitsApproval && !game.state.death && !game.state.run && link !== "gave_up";
  const notices = (
    <>
      <ScreenReaderDeath game={game} />
      {session.login.mayChat && <ScreenReaderLines chat={session.serverEvents.chat} />}
      {banners}
    </>
  );
  return (
    <>
      <SheetNotices.Provider value={notices}>
        <Reporting hasReplays={session.login.server.replay_days > 0}>{screen()}</Reporting>
      </SheetNotices.Provider>
      {!hudShown && banners}
    </>
  );
}
