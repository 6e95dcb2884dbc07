// For hosts: starting, pausing and ending rounds and series.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { actOnRound, type RoundAction } from "../api/hosting";
import type { Seat } from "../api/rooms";
import type { Round } from "../core/events";
import { formatNumber } from "../i18n/format";
import type { Game } from "../session/game";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { useHostAction } from "./use-host-action";

const ROUND_MINUTES = [1, 3, 5, 10];
const SERIES_ROUNDS = [1, 3, 5, 10];

interface Props {
  game: Game;
  seat: Seat;
  round: Round;
  /** Called after an action whose result the host needs to see. */
  onClose(): void;
}

export function RoundControls({ game, seat, round, onClose }: Props): JSX.Element {
  const [minutes, setMinutes] = useState(3);
  const [rounds, setRounds] = useState(1);
  const { ask, refusal } = useHostAction();
  const running = round.phase === "running";
  const paused = round.paused && !round.resuming;
  const inSeries = round.nextIsDue || (running && round.seriesRound < round.seriesRounds);

  const act = (action: RoundAction): void => {
    // A host who only watches may want to pause again.
    const stays =
      action.action === "pause" || (action.action === "resume" && game.state.mode !== "playing");
    ask(() => actOnRound(seat, action), stays ? undefined : onClose);
  };
  const start = (): void => act({ action: "start", seconds: 60 * minutes, rounds });
  const startAndPlay = (): void => {
    game.play();
    start();
  };
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="stack round-controls">
      {!running && !inSeries && (
        <>
          <Choice<number>
            legend={t("round.length")}
            options={ROUND_MINUTES}
            value={minutes}
            label={(value) => t("round.minutes", { value })}
            onChange={setMinutes}
          />
          <Choice<number>
            legend={t("host.rounds")}
            options={SERIES_ROUNDS}
            value={rounds}
            label={formatNumber}
            onChange={setRounds}
          />
        </>
      )}
      <div class="row even">
        {!running && button(t("round.start"), inSeries ? start : startAndPlay)}
        {!running &&
          !inSeries &&
          game.state.mode === "watching" &&
          button(t("round.start_watching"), start)}
        {button(t(paused ? "grid.resume" : "grid.pause"), () =>
          act({ action: paused ? "resume" : "pause" }),
        )}
        {running && button(t("round.end"), () => act({ action: "end" }))}
        {inSeries && button(t("host.end_series"), () => act({ action: "end_series" }))}
      </div>
      <Refused refusal={refusal} />
    </div>
  );
}
