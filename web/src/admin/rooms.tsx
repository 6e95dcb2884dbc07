// Every room, the way into each as a ghost, and the way to close a private one.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi } from "../api/request";
import { modeText } from "../i18n/modes";
import { Announce } from "./announce";
import type { RoomRow } from "./api";
import { ConfirmButton } from "./confirm";
import { Ghost } from "./ghost/ghost";
import { takeRoomBeforeReload } from "./ghost/use-ghost-session";
import { List } from "./list";
import { Table } from "./table";
import { Card } from "./widgets";

function CloseRoom({ row: { room, name, people } }: { row: RoomRow }): JSX.Element {
  return (
    <ConfirmButton
      action={t("admin.rooms.close")}
      send={() => callApi("DELETE", `rooms/${room}`)}
      result={["close_room", name || room]}
    >
      <h3 class="subject">
        <span class="code">{room}</span> <bdi>{name}</bdi>
      </h3>
      <p>{t("room.people", { count: people })}</p>
      <p class="note">{t("admin.rooms.close_about")}</p>
    </ConfirmButton>
  );
}

function kindOf(row: RoomRow): "event" | "private" | "public" {
  if (row.event) return "event";
  return row.private ? "private" : "public";
}

export function Rooms(): JSX.Element {
  const [ghostRoom, setGhostRoom] = useState(takeRoomBeforeReload);
  if (ghostRoom) return <Ghost room={ghostRoom} onLeave={() => setGhostRoom(null)} />;
  const heads = [t("room.open"), t("admin.rooms.kind"), t("menu.mode"), t("friends.seats"), ""];
  return (
    <>
      <Card title={t("notice.announcement")}>
        <Announce />
      </Card>
      <Card title={t("admin.tabs.rooms")}>
        <List<RoomRow> path="rooms" keyOf={({ room }) => room} empty={t("friends.no_rooms")}>
          {(rows, classOf) => (
            <Table heads={heads}>
              {rows.map((row) => (
                <tr key={row.room} class={classOf(row)}>
                  <td class="words">
                    <span class="code">{row.room}</span> <bdi>{row.name}</bdi>{" "}
                    {row.node && <span class="tag">{row.node}</span>}
                  </td>
                  <td>{t(`admin.rooms.${kindOf(row)}`)}</td>
                  <td>{modeText(row.mode, "title")}</td>
                  <td>{t("friends.taken", { people: row.people, seats: row.seats })}</td>
                  <td>
                    <button type="button" onClick={() => setGhostRoom(row.room)}>
                      {t("admin.rooms.enter")}
                    </button>{" "}
                    {row.private && <CloseRoom row={row} />}
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </List>
      </Card>
    </>
  );
}
