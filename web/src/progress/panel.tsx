// The player's level, bests, recent games and achievements.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDuration, formatNumber, formatTime } from "../i18n/format";
import { modeText } from "../i18n/modes";
import type { Progress } from "../session/progress-figures";
import type { ProgressLink } from "../session/progress-link";
import { GUEST } from "../session/progress-outbox";
import { Choice } from "../ui/choice";
import { Icon } from "../ui/icons";
import { StatList } from "../ui/stat-list";
import { achievementsOf } from "./achievements";
import { levelOf } from "./levels";
import { GoalMeter, LevelMeter } from "./meters";
import { UNLOCKS, unlockText } from "./unlocks";
import { useProgress } from "./use-progress";

const PAGES = ["bests", "goals"] as const;

function Bests({ progress: { bests, recent } }: { progress: Progress }): JSX.Element {
  return (
    <>
      <StatList
        look="results"
        rows={[
          [t("hud.size"), formatNumber(bests.size ?? 0)],
          [t("death.kills"), formatNumber(bests.kills ?? 0)],
          [t("death.time"), formatDuration(bests.seconds ?? 0)],
        ]}
      />
      {recent.length === 0 ? (
        <p class="note empty">{t("progress.no_games")}</p>
      ) : (
        <table class="figures">
          <thead>
            <tr>
              <th>{t("progress.recent")}</th>
              <th>{t("hud.size")}</th>
              <th>{t("death.kills")}</th>
              <th>{t("death.time")}</th>
            </tr>
          </thead>
          <tbody>
            {recent.map(({ at, mode, size, kills, seconds }, nth) => (
              <tr key={nth}>
                <td>
                  {modeText(mode, "title")} <small>{formatTime(at)}</small>
                </td>
                <td>{formatNumber(size)}</td>
                <td>{formatNumber(kills)}</td>
                <td>{formatDuration(seconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

function Achievements({ progress }: { progress: Progress }): JSX.Element {
  return (
    <ul class="achievements">
      {achievementsOf(progress).map((achievement) => {
        const reward = UNLOCKS.find(({ need }) => need === achievement.key);
        return (
          <li key={achievement.key}>
            <GoalMeter achievement={achievement} />
            {reward && (
              <small class="reward">
                <Icon name="skin" label={t("progress.reward")} /> {unlockText(reward)}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function ProgressPanel({ link }: { link: ProgressLink }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>("bests");
  const progress = useProgress(link)?.progress;
  if (!progress) return <p class="note empty loading">{t("boot.waiting")}</p>;
  return (
    <>
      <LevelMeter level={levelOf(progress)} />
      <Choice<typeof page>
        legend={t("menu.progress")}
        bare
        options={PAGES}
        value={page}
        label={(option) => t(`progress.pages.${option}`)}
        onChange={setPage}
      />
      {page === "bests" ? <Bests progress={progress} /> : <Achievements progress={progress} />}
      {link.owner === GUEST && <p class="note">{t("progress.guest")}</p>}
    </>
  );
}
