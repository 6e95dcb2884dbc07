// A link to the page of a room's results.
import { t } from "i18next";
import type { JSX } from "preact";
import { withQuery } from "../api/request";

export function ResultsLink({ resultsKey }: { resultsKey: string }): JSX.Element {
  const href = withQuery("./", { results: resultsKey });
  return (
    <a class="results-link" href={href} target="_blank" rel="noopener">
      {t("results.title")}
    </a>
  );
}
