// For hosts: the people who wait to be let in.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { actOnMember, fetchRoomState, type MemberAction } from "../api/hosting";
import type { Seat } from "../api/rooms";
import { Refused, useLastAnswer } from "../ui/answer";
import { SnakeName } from "../ui/snake-name";
import { useStableRows } from "../ui/stable-rows";
import { useHostAction } from "./use-host-action";

/** One may leave as another comes, which leaves their number as it was. */
const REFRESH_MS = 2000;

export function Arrivals({ seat, count }: { seat: Seat; count: number }): JSX.Element {
  const load = useCallback(() => fetchRoomState(seat), [seat]);
  const [decided, setDecided] = useState(0);
  const { answer } = useLastAnswer(load, REFRESH_MS, `${count} ${decided}`);
  const waiting = answer?.members.filter(({ pending }) => pending) ?? [];
  const { rows, isGone, ref } = useStableRows(waiting, ({ member }) => member);
  const { ask, refusal } = useHostAction();
  const askAgain = (): void => setDecided((last) => last + 1);
  const act = (action: MemberAction) => () => ask(() => actOnMember(seat, action), askAgain);
  return (
    <section class="stack arrivals">
      <header>
        <h3>{t("access.waiting", { people: count })}</h3>
        <button type="button" onClick={act({ action: "admit_all" })}>
          {t("access.admit_all")}
        </button>
      </header>
      <ul ref={ref} class="list members">
        {rows.map((row) => (
          <li key={row.member} class={isGone(row) ? "gone" : undefined}>
            <span class="grow">
              <SnakeName badge={row} />
            </span>
            {(["admit", "decline"] as const).map((action) => (
              <button
                key={action}
                type="button"
                disabled={isGone(row)}
                onClick={act({ action, member: row.member })}
              >
                {t(`access.${action}`)}
              </button>
            ))}
          </li>
        ))}
      </ul>
      <Refused refusal={refusal} />
    </section>
  );
}
