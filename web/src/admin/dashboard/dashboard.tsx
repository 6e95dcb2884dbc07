// The live state of the server, of each room, and of one room's world.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../widgets";
import { useFeed } from "./feed";
import { Nodes } from "./nodes";
import { RoomTable, roomIn, SystemTimes, TickGauge } from "./room-figures";
import { ServerGauges } from "./server-gauges";
import { WorldMap } from "./world-map";

export function Dashboard(): JSX.Element {
  const [node, setNode] = useState("");
  const [chosen, setChosen] = useState("");
  const { samples, world, lost } = useFeed(node, chosen);
  const now = samples.at(-1);
  if (!now) return <p class="note empty">{t("boot.waiting")}</p>;
  const room = roomIn(now, chosen);
  if (!room && now.rooms.length > 0) setChosen(now.rooms[0].room);
  return (
    <>
      {lost && (
        <p class="refusal" role="alert">
          {t("link.reconnecting")}
        </p>
      )}
      {now.node && <Nodes now={now} onChoose={setNode} />}
      <ServerGauges samples={samples} now={now} />
      <Card title={t("admin.tabs.rooms")}>
        <RoomTable samples={samples} chosen={chosen} onChoose={setChosen} />
      </Card>
      {room && (
        <Card title={t("admin.dashboard.room", { code: room.room.toUpperCase() })}>
          <div class="columns">
            <div class="stack">
              <TickGauge samples={samples} now={room} />
              <SystemTimes samples={samples} now={room} />
            </div>
            <WorldMap world={world} layered />
          </div>
        </Card>
      )}
    </>
  );
}
