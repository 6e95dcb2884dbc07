// Who is here, and who is ready. A crowd is shown a page at a time, in type that stays legible.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Member } from "../core/events";
import { Icon } from "../ui/icons";
import { SnakeName } from "../ui/snake-name";

const PAGE_NAMES = 32;
const PAGE_MS = 5000;

export function Attendance({ members }: { members: Member[] }): JSX.Element {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(Math.ceil(members.length / PAGE_NAMES), 1);
  const page = turns % pages;
  // Those who have just joined look for their names.
  const shown = [...members].reverse().slice(page * PAGE_NAMES, (page + 1) * PAGE_NAMES);
  const ready = members.filter((member) => member.ready).length;
  return (
    <section class={pages > 1 ? "attendance paged" : "attendance"}>
      <header>
        <h2>{t("room.people", { count: members.length })}</h2>
        {ready > 0 && (
          <p class="ready-count">{t("room.ready_count", { ready, people: members.length })}</p>
        )}
        {pages > 1 && <p class="caption">{t("projector.page", { page: page + 1, pages })}</p>}
      </header>
      <ul>
        {shown.map((member) => (
          <li key={member.id} class={member.ready ? "is-ready" : undefined}>
            <SnakeName badge={{ ...member, account: false }} />
            {member.watching && <Icon name="watch" label={t("room.watching")} />}
            {member.ready && <Icon name="ready" label={t("room.ready")} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
