// Picks the screen for the session's phase.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Controls } from "../input/controls";
import type { Session } from "../session/session";
import { GameOver } from "./game-over";
import { Hud } from "./hud";
import { Menu } from "./menu";
import { Disconnected } from "./notices";

interface Props {
  session: Session;
  controls: Controls;
  gauges: Float32Array;
}

function Screen({ session, controls, gauges }: Props): JSX.Element {
  const { phase, game, playerName } = session;
  const leave = (): void => session.leave();
  if (phase.name === "ended") {
    const rejoin = (): Promise<void> => session.join(playerName);
    return <Disconnected ending={phase.ending} onPlay={rejoin} onMenu={leave} />;
  }
  if (!game?.state.started) {
    return (
      <Menu
        name={playerName}
        busy={phase.name !== "menu"}
        refusal={phase.name === "menu" ? phase.refusal : null}
        onPlay={(name) => session.join(name)}
      />
    );
  }
  if (game.state.death) {
    return <GameOver death={game.state.death} onPlay={() => game.playAgain()} onMenu={leave} />;
  }
  return <Hud state={game.state} gauges={gauges} controls={controls} />;
}

export function App(props: Props): JSX.Element {
  const { session } = props;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    session.onChange = refresh;
  }, [session]);

  const state = session.game?.state;
  return (
    <>
      <Screen {...props} />
      <div role="status">
        {state?.started && state.reconnecting && <p class="toast">{t("link.reconnecting")}</p>}
      </div>
    </>
  );
}
