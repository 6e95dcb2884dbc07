// What lies over a replay's picture: who leads, and the latest kills.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Badge } from "../core/events";
import { WHITE } from "../core/palette";
import { formatNumber } from "../i18n/format";
import { modeText } from "../i18n/modes";
import { Icon } from "../ui/icons";
import { SnakeName } from "../ui/snake-name";
import { TeamTotals } from "../ui/team-totals";
import { TextWithNames } from "../ui/text-with-names";
import type { Subject } from "./messages";
import { named } from "./names";
import type { Player } from "./player";

const ROWS = 5;
const FEED_LINES = 3;
const FEED_SECONDS = 5;

interface Row {
  badge: Badge;
  place: number;
  figure: number;
  isFollowed: boolean;
}

/** In a round its scores, and otherwise the largest snakes. */
export function Leaders({ player }: { player: Player }): JSX.Element | null {
  const { round, scores, leaders = [], subjects } = player.boards;
  const inRound = round && scores && round.phase !== "free_play";
  const points = inRound ? modeText(round.mode, "points") : t("hud.size");
  const followed = subjects?.find(({ key }) => key >= 0 && key === player.followedKey);
  const rows: Row[] = inRound
    ? scores.top.map((row) => ({
        badge: row,
        place: row.place,
        figure: points ? row.points : row.kills,
        isFollowed: row.id === followed?.subject,
      }))
    : leaders.map((row, nth) => ({
        badge: row,
        place: nth + 1,
        figure: row.mass,
        isFollowed: row.key === followed?.key,
      }));
  if (rows.length === 0) return null;
  const title = inRound
    ? round.phase === "podium"
      ? t("round.over")
      : modeText(round.mode, "title")
    : t("hud.top_five");
  return (
    <section class="panel replay-leaders" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span>{points || <Icon name="kills" label={t("hud.kills")} />}</span>
      </header>
      {inRound && scores.teamPoints.length > 0 && <TeamTotals points={scores.teamPoints} />}
      <ol class="ranking">
        {rows.slice(0, ROWS).map(({ badge, place, figure, isFollowed }, nth) => (
          <li key={nth} aria-current={isFollowed}>
            <span class="place">{formatNumber(place)}</span>
            <SnakeName badge={named(badge)} />
            <b>{formatNumber(figure)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function KillFeed({ player }: { player: Player }): JSX.Element {
  const { shownSeconds: now, description, boards } = player;
  const recent = description.kills.filter(
    ({ seconds }) => seconds <= now && seconds > now - FEED_SECONDS,
  );
  const badge = (subject: Subject, name: string): Badge =>
    named(
      boards.subjects?.find((row) => row.subject === subject && row.name === name) ?? {
        name,
        colour: WHITE,
        bot: subject < 0,
      },
    );
  return (
    <div class="replay-feed" role="log" aria-live="off" aria-label={t("feed.title")}>
      {recent.slice(-FEED_LINES).map((kill) => (
        <p key={`${kill.seconds} ${kill.victimName}`} class="panel sentence">
          <TextWithNames
            text={t("feed.kill")}
            names={{
              killer: badge(kill.killer, kill.killerName),
              victim: badge(kill.victim, kill.victimName),
            }}
          />
        </p>
      ))}
    </div>
  );
}
