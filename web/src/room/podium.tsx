// The best three of a round, with their kills and the best size, which breaks a tie.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Member } from "../core/events";
import { formatNumber } from "../i18n/format";
import { SnakeName } from "../ui/snake-name";

export function Podium({ title, places }: { title: string; places: Member[] }): JSX.Element {
  return (
    <section class="podium" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {places.map((member, index) => (
          <li key={member.id}>
            <SnakeName badge={member} />
            <p class="step">
              <b>{formatNumber(index + 1)}</b>
              <span>{t("round.kills", { count: member.kills })}</span>
              <small>
                {t("hud.size")} {formatNumber(member.size)}
              </small>
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
