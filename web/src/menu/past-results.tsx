// The results of the rooms that this browser has hosted.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatDate } from "../i18n/format";
import { hostedResults } from "../session/hosted-results";
import { ResultsLink } from "../ui/results-link";

export function PastResults({ keptDays }: { keptDays: number }): JSX.Element | null {
  const rooms = hostedResults(keptDays);
  if (rooms.length === 0) return null;
  return (
    <section class="stack">
      <h3>{t("results.title")}</h3>
      <ul class="list rooms" aria-label={t("results.title")}>
        {rooms.map(({ key, name, playedAt }) => (
          <li key={key}>
            <span class="grow">
              <bdi>{name || t("room.title")}</bdi>
              <small>{formatDate(playedAt)}</small>
            </span>
            <ResultsLink resultsKey={key} />
          </li>
        ))}
      </ul>
    </section>
  );
}
