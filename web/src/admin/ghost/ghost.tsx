// Ghost mode: the room itself, and beside it who is there.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../session/api";
import { shownNumber } from "../../text";
import { useAnswer } from "../../ui/answer";
import { SnakeName } from "../../ui/snake-name";
import { Announce } from "../announce";
import { admin, type MemberRow, type Rows } from "../api";
import { useFeed } from "../dashboard/feed";
import { WorldMap } from "../dashboard/world-map";
import { useActing } from "../parts";
import { Deeds } from "./deeds";
import type { Haunting, HauntingListener } from "./haunting";

const ROSTER_MS = 2000;
const LISTED = 60;
const ZOOM_STEP = 1.5;

/** Gives the haunting once it has begun, or the text that says why there is none. */
function useHaunting(
  room: string,
  frame: { current: HTMLElement | null },
  listener: Omit<HauntingListener, "ended">,
): Haunting | string | null {
  const [state, setState] = useState<Haunting | string | null>(null);
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const begin = async (): Promise<Haunting | string> => {
      // The renderer is most of the page's weight, and no other tab needs it.
      const { Haunting } = await import("./haunting");
      const seat = await admin<Seat>("POST", `rooms/${room}/ghost`);
      if (typeof seat === "string") return t(`refusal.${seat}`);
      return Haunting.start(frame.current as HTMLElement, seat, {
        picked: (key) => latest.current.picked(key),
        strayed: () => latest.current.strayed(),
        ended: (ending) => setState(t(`ending.${ending}`)),
      });
    };
    const begun = begin().catch(() => t("failure.webgl"));
    begun.then(setState);
    return () => void begun.then((haunting) => typeof haunting === "string" || haunting.stop());
  }, [room, frame]);
  return state;
}

interface RosterProps {
  members: MemberRow[];
  selected: number | null;
  onSelect(member: number): void;
}

function Roster({ members, selected, onSelect }: RosterProps): JSX.Element {
  const [search, setSearch] = useState("");
  const listed = members
    .filter(({ player }) => player.name.toLowerCase().includes(search.toLowerCase()))
    .sort((a, b) => a.member - b.member)
    .slice(0, LISTED);
  return (
    <section class="stack">
      <h3>{t("room.people", { count: members.length })}</h3>
      <input
        type="search"
        aria-label={t("admin.users.search")}
        placeholder={t("admin.users.search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul class="list" aria-label={t("room.members")}>
        {listed.map(({ member, player, snake }) => (
          <li key={member} aria-current={member === selected}>
            <button type="button" class="link grow" onClick={() => onSelect(member)}>
              <SnakeName badge={player} />
            </button>
            <small class="note">{snake ? shownNumber(snake.size) : t("room.watching")}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Ghost({ room, onLeave }: { room: string; onLeave(): void }): JSX.Element {
  const acting = useActing();
  const [selected, setSelected] = useState<number | null>(null);
  const [following, setFollowing] = useState(false);
  const { world } = useFeed("", room);
  const roster = useAnswer(
    useCallback(() => admin<Rows<MemberRow>>("GET", `rooms/${room}`), [room, acting.version]),
    ROSTER_MS,
  );
  const members = roster && typeof roster === "object" ? roster.rows : [];
  const row = members.find(({ member }) => member === selected);

  const frame = useRef<HTMLDivElement>(null);
  const state = useHaunting(room, frame, {
    picked: (key) => setSelected(members.find(({ snake }) => snake?.key === key)?.member ?? null),
    strayed: () => setFollowing(false),
  });
  const haunting = typeof state === "string" ? null : state;
  if (haunting) Object.assign(haunting, { marked: row?.snake ?? null, following });

  const select = (member: number): void => {
    setSelected(member);
    setFollowing(true);
  };
  const flyTo = (x: number, y: number): void => {
    setFollowing(false);
    if (haunting) Object.assign(haunting.flight, { x, y });
  };
  return (
    <div class="ghost">
      <div class="window">
        <div ref={frame} class="glass" />
        <div class="tools">
          <button
            type="button"
            class="round"
            aria-label={t("admin.ghost.zoom_in")}
            onClick={() => haunting?.flight.zoom(1 / ZOOM_STEP)}
          >
            +
          </button>
          <button
            type="button"
            class="round"
            aria-label={t("admin.ghost.zoom_out")}
            onClick={() => haunting?.flight.zoom(ZOOM_STEP)}
          >
            −
          </button>
        </div>
        {typeof state === "string" && (
          <p class="toast" role="alert">
            {state}
          </p>
        )}
      </div>
      <aside class="stack loose">
        <header class="row">
          <h2 class="code">{room}</h2>
          <button type="button" onClick={onLeave}>
            {t("action.leave")}
          </button>
        </header>
        {row ? (
          <Deeds key={row.member} {...{ room, row, acting, following }} onFollow={setFollowing} />
        ) : (
          <p class="note">{t("admin.ghost.help")}</p>
        )}
        {acting.refused}
        <Roster members={members} selected={selected} onSelect={select} />
        <Announce room={room} />
        <WorldMap world={world} onPick={flyTo} />
      </aside>
    </div>
  );
}
