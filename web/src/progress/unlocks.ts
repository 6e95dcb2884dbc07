// What unlocks each cosmetic: a level, or an achievement. All that is not listed here is free.
import { t } from "i18next";
import type { PartChoice, SkinPart } from "../core/skin";
import type { Progress } from "../session/progress-figures";
import { type AchievementKey, achievementsOf } from "./achievements";
import { levelOf } from "./levels";

type Need = number | AchievementKey;

const NEEDS: { [Part in SkinPart]?: Partial<Record<PartChoice<Part>, Need>> } = {
  markings: { spots: 3, racer: "overtaker", diamonds: 6, tiger: "hunter", stars: 11, neon: 16 },
  eyes: {
    sleepy: "survivor",
    fierce: "first_kill",
    cat: 5,
    cyclops: 9,
    starry: "regular",
    shades: "double_kill",
  },
  hat: {
    party: 2,
    cap: "team_player",
    flower: 4,
    propeller: "collector",
    top_hat: 8,
    viking: "last_snake",
    wizard: 13,
    halo: "devoted",
  },
  burst: {
    confetti: "challenger",
    bubbles: 7,
    frost: "hill_ruler",
    fireworks: 10,
    black_hole: "giant",
  },
};

export interface Unlock {
  part: SkinPart;
  choice: string;
  need: Need;
}

export const UNLOCKS = Object.entries(NEEDS).flatMap(([part, needs]) =>
  Object.entries(needs).map(([choice, need]) => ({ part, choice, need }) as Unlock),
);

export function unlockedBy(progress: Progress): Unlock[] {
  const { level } = levelOf(progress);
  const earned = achievementsOf(progress).filter((one) => one.earned);
  return UNLOCKS.filter(({ need }) =>
    typeof need === "number" ? level >= need : earned.some(({ key }) => key === need),
  );
}

/** Such as "Hat: Party". */
export function unlockText({ part, choice }: Unlock): string {
  return t("progress.cosmetic", {
    part: t(`skin.${part}` as "skin.trail"),
    choice: t(`cosmetics.${part}.${choice}` as "skin.trail"),
  });
}

/** What a cosmetic still needs, in words. Null if it may be worn. */
export function requirementOf(progress: Progress, part: SkinPart, choice: string): string | null {
  const unlock = UNLOCKS.find((one) => one.part === part && one.choice === choice);
  if (!unlock || unlockedBy(progress).includes(unlock)) return null;
  const { need } = unlock;
  if (typeof need === "number") return t("progress.level", { level: need });
  return t("progress.needs", { achievement: t(`progress.achievements.${need}`) });
}
