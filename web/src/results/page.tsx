// A room's results: the newest series first, kept fresh, with the downloads.

import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { JoinCodeScreen } from "../account/join-code-form";
import { csvUrl, fetchResults, jsonUrl, type Results } from "../api/results";
import { Refused, useLastAnswer } from "../ui/answer";
import { siteName } from "../ui/site";
import { Series } from "./series";

/** Seldom, because a whole class behind one address shares the server's limit on fetching. */
const REFRESH_MS = 20_000;

function Downloads({ resultsKey }: { resultsKey: string }): JSX.Element {
  // The browser's locale is likelier than the page's language to be the spreadsheet's.
  const csv = (table: "rounds" | "standings") => csvUrl(resultsKey, table, navigator.language);
  return (
    <nav class="downloads" aria-label={t("account.export")}>
      <span class="note">{t("account.export")}</span>
      <a href={csv("standings")} download>
        {t("results.standings")} <small>CSV</small>
      </a>
      <a href={csv("rounds")} download>
        {t("results.rounds")} <small>CSV</small>
      </a>
      <a href={jsonUrl(resultsKey)} download="coil-results.json">
        JSON
      </a>
    </nav>
  );
}

function AllSeries({ results }: { results: Results }): JSX.Element {
  const [search, setSearch] = useState("");
  const newestFirst = [...results.series].reverse();
  return (
    <>
      <input
        type="search"
        dir="auto"
        aria-label={t("results.find")}
        placeholder={t("results.find")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {newestFirst.map((series, nth) => (
        <Series key={series.series} series={series} newest={nth === 0} search={search.trim()} />
      ))}
      <p class="note">{t("results.kept", { count: results.kept_days })}</p>
    </>
  );
}

export function ResultsPage({ resultsKey }: { resultsKey: string }): JSX.Element {
  const [version, setVersion] = useState(0);
  const askAgain = useCallback(() => document.hidden || setVersion((last) => last + 1), []);
  const load = useCallback(() => fetchResults(resultsKey), [resultsKey]);
  const { answer, refusal } = useLastAnswer(load, REFRESH_MS, version);
  const name = answer?.name;
  useEffect(() => {
    document.addEventListener("visibilitychange", askAgain);
    return () => document.removeEventListener("visibilitychange", askAgain);
  }, [askAgain]);
  useEffect(() => {
    document.title = [name, t("results.title"), siteName()].filter(Boolean).join(" · ");
  }, [name]);

  if (refusal === "join_code_needed") return <JoinCodeScreen onAdmitted={askAgain} />;
  return (
    <div class="results-page">
      <header>
        <div>
          {name && <p class="note">{t("results.title")}</p>}
          <h1>{name ? <bdi translate={false}>{name}</bdi> : t("results.title")}</h1>
        </div>
        {answer && <Downloads resultsKey={resultsKey} />}
      </header>
      {refusal === "no_results" ? (
        <p class="note empty">{t("results.none")}</p>
      ) : (
        <Refused refusal={refusal} />
      )}
      {answer && <AllSeries results={answer} />}
      {!answer && !refusal && <p class="note empty">{t("boot.waiting")}</p>}
    </div>
  );
}
