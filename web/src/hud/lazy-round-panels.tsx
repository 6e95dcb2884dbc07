// The panels of a round, which plain free play never fetches.
import { Failed, lazy, Nothing } from "../ui/lazy";

export const fetchRoundPanels = () => import("./round-panels");

export const HudRound = lazy(
  async () => (await fetchRoundPanels()).HudRound,
  ({ failed }) => (failed ? <Failed /> : null),
);
export const CardPodium = lazy(async () => (await fetchRoundPanels()).CardPodium, Nothing);
export const CardClock = lazy(async () => (await fetchRoundPanels()).CardClock, Nothing);
export const Pause = lazy(async () => (await fetchRoundPanels()).Pause, Nothing);
