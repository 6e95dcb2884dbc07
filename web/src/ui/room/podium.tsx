// The best three of a round.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Member } from "../../core/events";
import { shownNumber } from "../../text";
import { SnakeName } from "../snake-name";

export function Podium({ places }: { places: Member[] }): JSX.Element {
  return (
    <section class="podium" aria-labelledby="podium">
      <h2 id="podium">{t("round.over")}</h2>
      <ol>
        {places.map((member, index) => (
          <li key={member.id}>
            <SnakeName badge={member} />
            <p class="step">
              <b>{shownNumber(index + 1)}</b>
              {t("round.kills", { count: member.kills })}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
