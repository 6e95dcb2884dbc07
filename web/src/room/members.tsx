// The people in a private room: their teams, their roles, and who is ready.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../core/events";
import { displayName, formatNumber } from "../i18n/format";
import { Icon } from "../ui/icons";
import { ReportButton } from "../ui/report";
import { SnakeName } from "../ui/snake-name";
import { useStableRows } from "../ui/stable-rows";
import { TeamMark } from "../ui/team-mark";
import { MemberSheet, mayManage, type Viewer } from "./member-sheet";

/** More people than this no longer fit the list's box, and get a field to search them. */
const SEARCH_FROM = 12;

interface Props {
  viewer: Viewer;
  members: Member[];
}

function TeamSizes({ viewer, members }: Props): JSX.Element {
  const teams = Array.from({ length: viewer.teams }, (_, index) => index + 1);
  return (
    <>
      {teams.map((team) => (
        <span key={team} class="with-mark">
          <TeamMark team={team} />
          {formatNumber(members.filter((one) => one.team === team && !one.watching).length)}
        </span>
      ))}
    </>
  );
}

function Person({ member }: { member: Member }): JSX.Element {
  return (
    <span class="grow">
      <SnakeName badge={member} />
      {member.role !== "member" && <small>{t(`room.${member.role}`)}</small>}
      {member.watching && <Icon name="watch" label={t("room.watching")} />}
      {member.ready && <Icon name="ready" label={t("room.ready")} />}
    </span>
  );
}

export function Members({ viewer, members }: Props): JSX.Element {
  const { seat, seating } = viewer;
  const [search, setSearch] = useState("");
  const [managedId, setManagedId] = useState<number | null>(null);
  const managed = members.find(({ id }) => id === managedId);
  const wanted = search.trim().toLocaleLowerCase();
  const found = members
    .filter((member) => displayName(member).toLocaleLowerCase().includes(wanted))
    .sort((one, other) => (one.team ?? 0) - (other.team ?? 0));
  const { rows, isGone, ref } = useStableRows(found, ({ id }) => id);
  const present = new Set(members.map(({ id }) => id));
  const action = (member: Member): JSX.Element | null => {
    if (!present.has(member.id)) return <small class="note">{t("round.left")}</small>;
    if (mayManage(viewer, member)) {
      return (
        <button type="button" onClick={() => setManagedId(member.id)}>
          {t("room.manage")}
        </button>
      );
    }
    if (member.id === seating.member) return null;
    const room = seat.id;
    return <ReportButton player={member} whom={{ member: member.id }} room={room} />;
  };
  return (
    <section class="stack people">
      <header>
        <h3>{t("room.people", { count: members.length })}</h3>
        <TeamSizes viewer={viewer} members={members} />
        {(members.length > SEARCH_FROM || search) && (
          <input
            type="search"
            aria-label={t("room.search")}
            placeholder={t("room.search")}
            value={search}
            dir="auto"
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </header>
      <ul ref={ref} class="list members" aria-label={t("room.members")}>
        {rows.map((member) => (
          <li
            key={member.id}
            class={isGone(member) ? "gone" : undefined}
            aria-current={member.id === seating.member}
          >
            <Person member={member} />
            {action(member)}
          </li>
        ))}
      </ul>
      {managed && (
        <MemberSheet viewer={viewer} member={managed} onClose={() => setManagedId(null)} />
      )}
    </section>
  );
}
