// Every room, and the way into each as a ghost.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Announce } from "./announce";
import type { RoomRow } from "./api";
import { Ghost } from "./ghost/ghost";
import { List } from "./list";
import { Card } from "./parts";
import { Table } from "./table";

export function Rooms(): JSX.Element {
  const [haunted, setHaunted] = useState<string | null>(null);
  if (haunted) return <Ghost room={haunted} onLeave={() => setHaunted(null)} />;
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
                    <button type="button" onClick={() => setHaunted(row.room)}>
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
