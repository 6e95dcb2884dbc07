// The best of a round or of a series, and the player's own row if it is further down.

import { t } from "i18next";
import type { JSX } from "preact";
import type { Figures, ScoreRow, Seating } from "../core/events";
import { WHITE } from "../core/palette";
import { formatNumber, label } from "../i18n/format";
import { Icon } from "../ui/icons";
import { SnakeName } from "../ui/snake-name";

const TOP_ROWS = 5;

interface Props {
  title: string;
  top: ScoreRow[];
  own: Figures | undefined;
  seating: Seating | null;
  /** The heading of the column of points. Without one, the column shows sizes. */
  pointsName: string;
}

function shownRows({ top, own, seating }: Props): ScoreRow[] {
  const rows = top.filter(({ id }, index) => index < TOP_ROWS || id === seating?.member);
  if (!seating || !own?.place || rows.some(({ id }) => id === seating.member)) return rows;
  const badge = { name: label("hud.you"), colour: WHITE, team: seating.team };
  return [...rows, { ...badge, ...own, id: seating.member, left: false, out: false }];
}

export function ScoreTable(props: Props): JSX.Element {
  const { title, seating, pointsName } = props;
  return (
    <div class="panel score-table" data-ranked-by={pointsName ? "points" : "kills"}>
      <header>
        <h2>{title}</h2>
        <span class="kills">
          <Icon name="kills" label={label("hud.kills")} />
        </span>
        <span class="mass">{pointsName || label("hud.size")}</span>
      </header>
      <ol class="ranking">
        {shownRows(props).map((row) => (
          <li
            key={row.id}
            class={row.left || row.out ? "gone" : undefined}
            aria-current={row.id === seating?.member}
          >
            <span class="place">{formatNumber(row.place)}</span>
            {row.left && <Icon name="leave" label={t("round.left")} />}
            {row.out && !row.left && <Icon name="close" label={label("hud.out")} />}
            <SnakeName badge={row} />
            <span class="kills" title={label("hud.kills")}>
              {formatNumber(row.kills)}
            </span>
            <span class="mass">{formatNumber(pointsName ? row.points : row.size)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
