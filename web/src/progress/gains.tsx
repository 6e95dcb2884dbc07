// What the last game has gained the player, and the nearest goal.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ProgressLink } from "../session/progress-link";
import type { Gains as Change } from "../session/progress-store";
import { Icon, type IconName } from "../ui/icons";
import { achievementsOf, nearestGoal } from "./achievements";
import { levelOf } from "./levels";
import { GoalMeter, LevelMeter } from "./meters";
import { unlockedBy, unlockText } from "./unlocks";
import { useProgress } from "./use-progress";

/** The rest is in the menu, under Progress. */
const MAX_NEWS = 4;

function newsOf({ before, after }: Change): [IconName, string][] {
  const [had, earnedBefore] = [unlockedBy(before), achievementsOf(before)];
  const { level } = levelOf(after);
  const isRecord = before.bests.size > 0 && after.bests.size > before.bests.size;
  const earned = achievementsOf(after).filter(
    (one, nth) => one.earned && !earnedBefore[nth].earned,
  );
  const unlocked = unlockedBy(after).filter((unlock) => !had.includes(unlock));
  const rows = (icon: IconName, texts: string[]) =>
    texts.map((text): [IconName, string] => [icon, text]);
  return [
    ...rows("ranks", isRecord ? [t("progress.new_best")] : []),
    ...rows("crown", level > levelOf(before).level ? [t("progress.level", { level })] : []),
    ...rows("skin", unlocked.map(unlockText)),
    ...rows(
      "progress",
      earned.map(({ key }) => t(`progress.achievements.${key}`)),
    ),
  ].slice(0, MAX_NEWS);
}

export function Gains({ link }: { link: ProgressLink }): JSX.Element | null {
  const store = useProgress(link);
  useEffect(() => store?.noteGainsSeen());
  if (!store?.progress) return null;
  const { progress, gains } = store;
  const goal = nearestGoal(progress);
  const news = gains ? newsOf(gains) : [];
  return (
    <section class="gains" aria-label={t("menu.progress")}>
      <LevelMeter
        level={levelOf(progress)}
        gain={gains ? levelOf(gains.after).xp - levelOf(gains.before).xp : undefined}
      />
      {news.length > 0 && (
        <ul class="news">
          {news.map(([icon, text]) => (
            <li key={text}>
              <Icon name={icon} /> {text}
            </li>
          ))}
        </ul>
      )}
      {goal && (
        <GoalMeter
          achievement={goal}
          title={t("progress.next", { achievement: t(`progress.achievements.${goal.key}`) })}
        />
      )}
    </section>
  );
}
