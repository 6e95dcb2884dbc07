// The console's lists: kept fresh, paged if they are long, and still while they are pointed at.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { withQuery } from "../api/request";
import { Answered } from "../ui/answer";
import { useStableRows } from "../ui/stable-rows";
import { admin, type Rows } from "./api";

interface StableProps<Row> {
  rows: Row[];
  keyOf(row: Row): unknown;
  /** Shown instead, if there are no rows. */
  empty?: string;
  /** `classOf` dims a row that is gone, and only keeps its place. */
  children(rows: Row[], classOf: (row: Row) => string | undefined): JSX.Element;
  footer?: ComponentChildren;
}

export function StableList<Row>(props: StableProps<Row>): JSX.Element {
  const { rows, isGone, paused, ref } = useStableRows(props.rows, props.keyOf, "wait");
  return (
    <div class="stable" ref={ref}>
      {paused && <span class="tag pending paused">{t("admin.paused")}</span>}
      {rows.length > 0
        ? props.children(rows, (row) => (isGone(row) ? "gone" : undefined))
        : props.empty && <p class={paused ? "note empty outdated" : "note empty"}>{props.empty}</p>}
      {props.footer}
    </div>
  );
}

interface Source {
  path: string;
  query?: Record<string, string>;
  /** A new value asks again at once. */
  version?: number;
}

interface PagesProps<Row> extends Source {
  children(rows: Row[], pager: ComponentChildren): JSX.Element;
}

export function Pages<Row>({ path, query, version, children }: PagesProps<Row>): JSX.Element {
  const question = JSON.stringify(query);
  const [place, setPlace] = useState({ question, page: 0 });
  const page = place.question === question ? place.page : 0;
  const turn = (by: number): void => setPlace({ question, page: page + by });
  const url = withQuery(path, { ...query, page: `${page}` });
  const pager = (more = false): ComponentChildren =>
    (page > 0 || more) && (
      <div class="pager">
        <button type="button" disabled={page === 0} onClick={() => turn(-1)}>
          {t("admin.previous")}
        </button>
        {t("admin.page", { number: page + 1 })}
        <button type="button" disabled={!more} onClick={() => turn(1)}>
          {t("admin.next")}
        </button>
      </div>
    );
  return (
    <Answered load={useCallback(() => admin<Rows<Row>>("GET", url), [url])} version={version}>
      {({ rows, more }) => children(rows, pager(more))}
    </Answered>
  );
}

interface ListProps<Row> extends Source, Omit<StableProps<Row>, "rows" | "footer"> {
  /** Puts the server's rows in the opposite order. */
  reversed?: boolean;
}

/** Pages of rows that can be acted on. */
export function List<Row>(props: ListProps<Row>): JSX.Element {
  const { path, query, version, reversed, ...list } = props;
  return (
    <Pages<Row> {...{ path, query, version }}>
      {(rows, pager) => (
        <StableList {...list} rows={reversed ? [...rows].reverse() : rows} footer={pager} />
      )}
    </Pages>
  );
}
