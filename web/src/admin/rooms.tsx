// Every room, and the way into each as a ghost.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Announce } from "./announce";
import type { RoomRow } from "./api";
import { Ghost } from "./ghost/ghost";
import { takeRoomBeforeReload } from "./ghost/use-ghost-session";
import { List } from "./list";
import { Table } from "./table";
import { Card } from "./widgets";

export function Rooms(): JSX.Element {
  const [ghostRoom, setGhostRoom] = useState(takeRoomBeforeReload);
  if (ghostRoom) return <Ghost room={ghostRoom} onLeave={() => setGhostRoom(null)} />;
  const heads = [t("room.open"), t("admin.rooms.kind"), t("friends.seats"), ""];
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
                  <td>
                    <span class="code">{row.room}</span>{" "}
                    {row.node && <span class="tag">{row.node}</span>}
                  </td>
                  <td>{t(row.private ? "admin.rooms.private" : "admin.rooms.public")}</td>
                  <td>{t("friends.taken", { people: row.people, seats: row.seats })}</td>
                  <td>
                    <button type="button" onClick={() => setGhostRoom(row.room)}>
                      {t("admin.rooms.enter")}
                    </button>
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
