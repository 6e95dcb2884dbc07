// Every room, and the way into each as a ghost.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Announce } from "./announce";
import type { RoomRow } from "./api";
import { Ghost } from "./ghost/ghost";
import { Card, List } from "./parts";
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
        <List<RoomRow> path="rooms" empty={t("friends.no_rooms")}>
          {(rows) => (
            <Table heads={heads}>
              {rows.map(({ room, node, people, seats, private: closed }) => (
                <tr key={room}>
                  <td>
                    <span class="code">{room}</span> {node && <span class="tag">{node}</span>}
                  </td>
                  <td>{t(closed ? "admin.rooms.private" : "admin.rooms.public")}</td>
                  <td>{t("friends.taken", { people, seats })}</td>
                  <td>
                    <button type="button" onClick={() => setHaunted(room)}>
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
