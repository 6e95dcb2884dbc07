// The panels of a round, which plain free play never fetches.
import { lazy } from "../ui/lazy";

type Panels = typeof import("./round-panels");

function panel(name: keyof Panels) {
  return lazy(async () => (await import("./round-panels"))[name], true);
}

export const HudRound = panel("HudRound");
export const CardPodium = panel("CardPodium");
export const CardClock = panel("CardClock");
export const Pause = panel("Pause");
