// A replay's timeline, with a mark for each kill.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatDuration } from "../i18n/format";
import type { Description, KillMark, Subject } from "./messages";
import type { Player } from "./player";

/** Marks that would lie closer than one of this many steps are drawn once. */
const STEPS = 400;

function marksOf(kills: KillMark[], seconds: number): string {
  const places = new Set(kills.map((kill) => Math.round((STEPS * kill.seconds) / seconds)));
  return [...places].map((place) => `M${place} 0v1`).join("");
}

/** The subject's own kills and deaths stand out. */
function Marks({
  description: { kills, seconds },
  subject,
}: {
  description: Description;
  subject: Subject;
}): JSX.Element {
  const involving = (side: "killer" | "victim"): KillMark[] =>
    kills.filter((kill) => subject > 0 && kill[side] === subject);
  return (
    <svg viewBox={`0 0 ${STEPS} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path class="any" d={marksOf(kills, seconds)} />
      <path class="killer" d={marksOf(involving("killer"), seconds)} />
      <path class="victim" d={marksOf(involving("victim"), seconds)} />
    </svg>
  );
}

export function Timeline({ player }: { player: Player }): JSX.Element {
  const { description, subject, seconds } = player;
  const marks = useMemo(
    () => <Marks description={description} subject={subject} />,
    [description, subject],
  );
  const [now, end] = [seconds, description.seconds].map((time) => formatDuration(Math.round(time)));
  return (
    <div class="timeline" dir="ltr" data-shown={player.shownSeconds}>
      <time translate={false}>{now}</time>
      <div class="timeline-track" style={{ "--played": seconds / (description.seconds || 1) }}>
        {marks}
        <input
          type="range"
          aria-label={t("replay.timeline")}
          aria-valuetext={`${now} / ${end}`}
          max={description.seconds}
          step="any"
          value={seconds}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <time translate={false}>{end}</time>
    </div>
  );
}
