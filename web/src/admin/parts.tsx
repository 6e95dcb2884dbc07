// The pieces that the console's tabs are made of.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useReducer, useState } from "preact/hooks";
import { detailsOf, type Refusal, withQuery } from "../ask";
import { Answered, Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { Field } from "../ui/form";
import { admin, type Rows } from "./api";

interface CardProps {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, tools, children }: CardProps): JSX.Element {
  return (
    <section class="box" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

interface ListProps<Row> {
  path: string;
  query?: Record<string, string>;
  /** A new value asks again at once. */
  version?: number;
  /** Shown instead, if there are no rows. */
  empty: string;
  children(rows: Row[]): JSX.Element;
}

/** A list from the server, kept fresh, and paged if it is long. */
export function List<Row>({ path, query, version, empty, children }: ListProps<Row>): JSX.Element {
  const question = JSON.stringify(query);
  const [place, setPlace] = useState({ question, page: 0 });
  const page = place.question === question ? place.page : 0;
  const turn = (by: number): void => setPlace({ question, page: page + by });
  const url = withQuery(path, { ...query, page: `${page}` });
  return (
    <Answered ask={useCallback(() => admin<Rows<Row>>("GET", url), [url, version])}>
      {({ rows, more }) => (
        <>
          {rows.length > 0 ? children(rows) : <p class="note empty">{empty}</p>}
          {(page > 0 || more) && (
            <div class="pager">
              <button type="button" disabled={page === 0} onClick={() => turn(-1)}>
                {t("admin.previous")}
              </button>
              {t("admin.page", { number: page + 1 })}
              <button type="button" disabled={!more} onClick={() => turn(1)}>
                {t("admin.next")}
              </button>
            </div>
          )}
        </>
      )}
    </Answered>
  );
}

export interface Acting {
  /** Goes up with each thing done, for the lists that it may have changed. */
  version: number;
  changed(): void;
  /** Waits for a request, and shows why not if it is refused. */
  act(request: Promise<object | Refusal>): Promise<void>;
  refused: JSX.Element;
}

export function useActing(): Acting {
  const [version, changed] = useReducer<number, void>((count) => count + 1, 0);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const act = async (request: Promise<object | Refusal>): Promise<void> => {
    const answer = await request;
    setRefusal(typeof answer === "string" ? answer : null);
    changed();
  };
  const exact = refusal === "setting_invalid" && detailsOf(refusal)?.message;
  const refused = exact ? (
    <p class="hint refusal" role="alert">
      {t("refusal.setting_invalid")} <bdi lang="en">{exact}</bdi>
    </p>
  ) : (
    <Refused refusal={refusal} />
  );
  return { version, changed, act, refused };
}

const MINUTES = { hour: 60, day: 1440, week: 10_080, month: 43_200, ever: 0 };
export type Length = keyof typeof MINUTES;

export function minutesOf(length: Length): number | undefined {
  return MINUTES[length] || undefined;
}

interface TermsProps {
  length: Length;
  mustEnd?: boolean;
  onLength(length: Length): void;
}

export function Reason(): JSX.Element {
  const [label, hint] = [t("admin.reason"), t("admin.reason_about")];
  return (
    <Field
      name="reason"
      {...{ label, hint }}
      required={false}
      maxLength={200}
      autocomplete="off"
      data-first
    />
  );
}

/** Why, and for how long. The reason is the form's field `reason`. */
export function Terms({ length, mustEnd, onLength }: TermsProps): JSX.Element {
  return (
    <>
      <Reason />
      <Choice<Length>
        legend={t("admin.length")}
        options={(Object.keys(MINUTES) as Length[]).filter((one) => !mustEnd || one !== "ever")}
        value={length}
        label={(option) => t(`admin.lengths.${option}`)}
        onChange={onLength}
      />
    </>
  );
}
