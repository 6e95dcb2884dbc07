// How far a player is towards the next level, or towards an achievement.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatNumber } from "../i18n/format";
import { Icon } from "../ui/icons";
import type { Achievement } from "./achievements";
import type { Level } from "./levels";
import "./progress.css";

function Bar({ value, of, label }: { value: number; of: number; label: string }): JSX.Element {
  return <progress class="goal-bar" value={value} max={of} aria-label={label} />;
}

function fraction(value: number, of: number): string {
  return t("progress.fraction", { value, of });
}

export function LevelMeter({ level, gain }: { level: Level; gain?: number }): JSX.Element {
  const title = t("progress.level", { level: level.level });
  return (
    <div class="goal level">
      <b>{title}</b>
      <span>
        {gain === undefined
          ? fraction(level.gained, level.needed)
          : t("progress.xp", { xp: formatNumber(gain) })}
      </span>
      <Bar value={level.gained} of={level.needed} label={title} />
    </div>
  );
}

export function GoalMeter({
  achievement,
  title,
}: {
  achievement: Achievement;
  title?: string;
}): JSX.Element {
  const { key, measure, goal, reached, earned } = achievement;
  const name = t(`progress.achievements.${key}`);
  return (
    <div class="goal" data-earned={earned}>
      <b>
        {title ?? name}
        {earned && <Icon name="ready" label={t("progress.earned")} />}
      </b>
      <span>{fraction(reached, goal)}</span>
      <small>{t(`progress.measures.${measure}`, { goal })}</small>
      <Bar value={reached} of={goal} label={name} />
    </div>
  );
}
