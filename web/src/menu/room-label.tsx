// What a list says of a room.
import { t } from "i18next";
import type { JSX } from "preact";
import type { ListedRoom } from "../api/rooms";
import { modeText } from "../i18n/modes";

/** Without a name, the room goes by its code. */
export function RoomLabel({ room, name }: { room: ListedRoom; name?: string }): JSX.Element {
  const { people, seats } = room;
  return (
    <span class="grow">
      {name ? <bdi>{name}</bdi> : <b class="code">{room.room}</b>}
      <small>{modeText(room.mode, "title")}</small>
      <small>{t("friends.taken", { people, seats })}</small>
    </span>
  );
}
