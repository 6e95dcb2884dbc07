// The clocks of a round.
import { t } from "i18next";
import type { JSX } from "preact";
import { Header } from "../core/scene";
import { formatDuration, label } from "../i18n/format";
import { noticeText } from "../i18n/modes";
import type { Game } from "../session/game";
import { usePolled } from "../ui/refresh";
import "./round.css";

const HURRY_SECONDS = 10;
const URGENT_NOTICE_SECONDS = 5;

/** One of the scene's countdowns, in whole seconds. `field` is its offset in the header. */
export function useCountdown(game: Game, field: number): number {
  return usePolled(() => Math.ceil(game.scene().header[field]), 100);
}

export function RoundClock({ game }: { game: Game }): JSX.Element {
  const seconds = useCountdown(game, Header.phaseSeconds);
  return (
    <p class={seconds > HURRY_SECONDS ? "clock" : "clock hurry"}>
      <small>{t(game.state.round?.paused ? "grid.paused" : "round.time_left")}</small>{" "}
      <b role="timer" translate={false} aria-label={t("round.time_left")}>
        {formatDuration(seconds)}
      </b>
    </p>
  );
}

/** What the mode will do next, and when. */
export function Notice({ game, notice }: { game: Game; notice: string }): JSX.Element {
  const seconds = useCountdown(game, Header.noticeSeconds);
  return (
    <p class={seconds > URGENT_NOTICE_SECONDS ? "countdown" : "countdown hurry"}>
      {noticeText(notice)} <b translate={false}>{formatDuration(seconds)}</b>
    </p>
  );
}

/** For a podium. Nothing unless another round follows by itself. */
export function NextRound({ game }: { game: Game }): JSX.Element | null {
  const seconds = useCountdown(game, Header.phaseSeconds);
  if (!game.state.round?.nextIsDue) return null;
  return (
    <p class="countdown next-round">
      {label("hud.next_round")} <b translate={false}>{formatDuration(seconds)}</b>
    </p>
  );
}
