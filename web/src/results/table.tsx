// The players of a round or of a series, in order of their places.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ResultRow } from "../api/results";
import { displayName, formatNumber, label } from "../i18n/format";
import { Icon } from "../ui/icons";
import { TeamMark } from "../ui/team-mark";

/** The rest is shown on request, so that the tables below a long one can be reached. */
const FIRST_ROWS = 20;

type Figure = "points" | "kills" | "deaths" | "best_size" | "series_points";
export type Column = [figure: Figure, heading: string];

function Name({ row }: { row: ResultRow }): JSX.Element {
  const deleted = row.account && !row.name;
  return (
    <>
      {row.team > 0 && <TeamMark team={row.team} />}
      {deleted ? <i>{t("results.deleted")}</i> : <bdi translate={false}>{displayName(row)}</bdi>}
      {row.account && !deleted && <Icon name="verified" label={label("snake.account")} />}
      {row.bot && <small>{label("snake.bot")}</small>}
    </>
  );
}

interface Props {
  label: string;
  rows: ResultRow[];
  /** The first is what the places go by. */
  columns: Column[];
  /** Only the names that contain it are listed. */
  search: string;
}

export function ResultTable({ label, rows, columns, search }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  const wanted = search.toLocaleLowerCase();
  const found = rows.filter(({ name }) => name.toLocaleLowerCase().includes(wanted));
  // Each refresh brings thousands of rows anew, of which hardly any have changed.
  const body = useMemo(
    () =>
      found.map((row, nth) => (
        <tr key={nth} class={nth < FIRST_ROWS ? undefined : "further"} data-place={row.place}>
          <td>{formatNumber(row.place)}</td>
          <th scope="row">
            <Name row={row} />
          </th>
          {columns.map(([figure]) => (
            <td key={figure}>{formatNumber(row[figure])}</td>
          ))}
        </tr>
      )),
    [JSON.stringify([found, columns])],
  );
  if (found.length === 0) return <p class="note">{t("results.nobody")}</p>;
  return (
    <>
      <table class={whole ? "unabridged" : undefined} aria-label={label}>
        <thead>
          <tr>
            <th aria-label={t("records.rank")}>{t("records.rank_sign")}</th>
            <th>{t("records.player")}</th>
            {columns.map(([figure, heading]) => (
              <th key={figure}>
                <span>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
      {found.length > FIRST_ROWS && (
        <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? t("results.show_fewer") : t("results.show_all", { rows: found.length })}
        </button>
      )}
    </>
  );
}
