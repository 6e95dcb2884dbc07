// Ghost mode: the room itself, and beside it who is there.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import { formatNumber } from "../../i18n/format";
import { Refused, useLastAnswer } from "../../ui/answer";
import { SnakeName } from "../../ui/snake-name";
import { Announce } from "../announce";
import { admin, type MemberRow, type Rows } from "../api";
import { useFeed } from "../dashboard/feed";
import { WorldMap } from "../dashboard/world-map";
import { StableList } from "../list";
import { Search, useVersion } from "../widgets";
import { ModerationActions } from "./moderation-actions";
import { useGhostSession } from "./use-ghost-session";

const ROSTER_MS = 2000;
const LISTED = 60;
const ZOOM_STEP = 1.5;

interface RosterProps {
  members: MemberRow[];
  selected: number | null;
  onSelect(member: number): void;
}

function stateOf({ snake, watching }: MemberRow): string {
  if (snake) return formatNumber(snake.size);
  return t(watching ? "room.watching" : "admin.ghost.dead");
}

function Roster({ members, selected, onSelect }: RosterProps): JSX.Element {
  const [search, setSearch] = useState("");
  const listed = members
    .filter(({ player }) => player.name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => a.member - b.member)
    .slice(0, LISTED);
  return (
    <section class="stack">
      <h3>{t("room.people", { count: members.length })}</h3>
      <Search label={t("admin.users.search")} value={search} onInput={setSearch} />
      <StableList
        rows={listed}
        keyOf={({ member }) => member}
        empty={search && t("admin.no_match")}
      >
        {(rows, classOf) => (
          <ul class="list" aria-label={t("room.members")}>
            {rows.map((row) => (
              <li key={row.member} class={classOf(row)} aria-current={row.member === selected}>
                <button type="button" class="link grow" onClick={() => onSelect(row.member)}>
                  <SnakeName badge={row.player} />
                </button>
                <small class="note">{stateOf(row)}</small>
              </li>
            ))}
          </ul>
        )}
      </StableList>
    </section>
  );
}

export function Ghost({ room, onLeave }: { room: string; onLeave(): void }): JSX.Element {
  const [version, changed] = useVersion();
  const [selected, setSelected] = useState<number | null>(null);
  const [following, setFollowing] = useState(false);
  const { world } = useFeed("", room);
  const { answer, refusal } = useLastAnswer(
    useCallback(() => admin<Rows<MemberRow>>("GET", `rooms/${room}`), [room]),
    ROSTER_MS,
    version,
  );
  const members = answer?.rows ?? [];
  const row = members.find(({ member }) => member === selected);
  // A player who leaves stays selected, or they would escape a ban whose reason is being typed.
  const lastSeen = useRef(row);
  if (row || lastSeen.current?.member !== selected) lastSeen.current = row;

  const frame = useRef<HTMLDivElement>(null);
  const { ghostSession, link, failure } = useGhostSession(room, frame, {
    picked: (key) => setSelected(members.find(({ snake }) => snake?.key === key)?.member ?? null),
    cameraMoved: () => setFollowing(false),
  });
  if (ghostSession) Object.assign(ghostSession, { marked: row?.snake ?? null, following });

  const select = (member: number): void => {
    setSelected(member);
    setFollowing(true);
  };
  const flyTo = (x: number, y: number): void => {
    setFollowing(false);
    if (ghostSession) Object.assign(ghostSession.freeCamera, { x, y });
  };
  return (
    <div class="ghost">
      <div class="window">
        <div ref={frame} class="viewport" />
        <div class="tools">
          <button
            type="button"
            class="round"
            data-repeatable
            aria-label={t("admin.ghost.zoom_in")}
            onClick={() => ghostSession?.freeCamera.zoom(1 / ZOOM_STEP)}
          >
            +
          </button>
          <button
            type="button"
            class="round"
            data-repeatable
            aria-label={t("admin.ghost.zoom_out")}
            onClick={() => ghostSession?.freeCamera.zoom(ZOOM_STEP)}
          >
            −
          </button>
        </div>
        {(failure || link !== "connected") && (
          <p class="toast" role="alert">
            {failure ?? (link !== "connected" && t(`link.${link}`))}{" "}
            {link === "gave_up" && (
              <button type="button" onClick={() => ghostSession?.retry()}>
                {t("action.try_again")}
              </button>
            )}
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
        {lastSeen.current ? (
          <ModerationActions
            key={selected}
            room={room}
            row={lastSeen.current}
            gone={!row}
            following={following}
            onFollow={setFollowing}
            onChange={changed}
          />
        ) : (
          <p class="note">{t("admin.ghost.help")}</p>
        )}
        <Roster members={members} selected={selected} onSelect={select} />
        <Refused refusal={refusal} />
        <Announce room={room} />
        <WorldMap world={world} onPick={flyTo} />
      </aside>
    </div>
  );
}
