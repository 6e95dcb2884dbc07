// The live top 10.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Standings } from "../core/events";
import { SnakeName } from "./snake-name";

export function Leaderboard({ top, rank }: { top: Standings["top"]; rank: number }): JSX.Element {
  return (
    <section class="panel leaderboard" aria-labelledby="top">
      <h2 id="top">{t("hud.top")}</h2>
      <ol>
        {top.map((leader, index) => (
          <li key={leader.key} aria-current={index + 1 === rank}>
            <span class="place">{t("format.number", { value: index + 1 })}</span>
            <SnakeName profile={leader} />
            <span>{t("format.number", { value: leader.mass })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
