// The rooms that this browser or this account has created, and that are still open.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type DescribedRoom, findRoom, listOwnEvents } from "../api/rooms";
import type { OwnerKeys } from "../session/owner-keys";
import { RoomLabel } from "./room-label";

/** The server counts each closed room as a wrong code, so the rest wait for the next look. */
const MAX_MISSES = 3;

async function findOwnRooms(keys: OwnerKeys, loggedIn: boolean): Promise<DescribedRoom[]> {
  const listed = loggedIn ? await listOwnEvents() : { events: [] };
  const events = typeof listed === "string" ? [] : listed.events;
  const rooms: DescribedRoom[] = [];
  let misses = 0;
  for (const id of keys.ids) {
    const answer = await findRoom(id, { key: keys.find(id) });
    const found = typeof answer !== "string";
    if (found || answer === "room_not_found") keys.noteLookup(id, found);
    if (found) rooms.push(answer);
    else if (++misses === MAX_MISSES) break;
  }
  return [...events.filter(({ id }) => !keys.find(id)), ...rooms];
}

interface Props {
  keys: OwnerKeys;
  loggedIn: boolean;
  onChosen(room: DescribedRoom): void;
}

export function OwnRooms({ keys, loggedIn, onChosen }: Props): JSX.Element | null {
  const [rooms, setRooms] = useState<DescribedRoom[]>([]);
  useEffect(() => {
    findOwnRooms(keys, loggedIn).then(setRooms);
  }, [keys, loggedIn]);
  if (rooms.length === 0) return null;
  return (
    <section class="stack">
      <h3>{t("friends.own")}</h3>
      <ul class="list rooms" aria-label={t("friends.own")}>
        {rooms.map((room) => (
          <li key={room.id}>
            <RoomLabel room={room} name={room.name || (room.hide_code ? t("room.title") : "")} />
            <button type="button" onClick={() => onChosen(room)}>
              {t("action.join")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
