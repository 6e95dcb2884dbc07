// The live state of the server, of each room, and of one room's world.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shownBriefly, shownNumber, shownRatio, shownSpan } from "../../text";
import { Card } from "../parts";
import { Table } from "../table";
import { type Figures, type RoomFigures, rates, useFeed } from "./feed";
import { Gauge } from "./gauge";
import { Nodes } from "./nodes";
import { WorldMap } from "./world-map";

/** The samples over which the time of each system is averaged. */
const SYSTEM_SAMPLES = 10;

const megabytes = (value: number): string =>
  t("admin.units.megabytes", { value: shownBriefly(value) });
const milliseconds = (value: number): string => t("admin.units.ms", { value: shownRatio(value) });

function ServerGauges({ samples, now }: { samples: Figures[]; now: Figures }): JSX.Element {
  const facts = [
    [t("admin.dashboard.uptime"), shownSpan(Math.floor(now.uptime_seconds))],
    [t("admin.dashboard.threads"), shownNumber(now.threads)],
  ];
  if (now.data_bytes !== undefined && now.disk_free_bytes !== undefined) {
    const free = t("admin.units.gigabytes", { value: shownBriefly(now.disk_free_bytes / 1e9) });
    facts.push(
      [t("admin.dashboard.data"), megabytes(now.data_bytes / 1e6)],
      [t("admin.dashboard.disk"), free],
    );
  }
  const title = now.node ? t("admin.nodes.one", { node: now.node }) : t("admin.dashboard.server");
  return (
    <Card title={title}>
      <dl class="results facts-row">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="gauges">
        <Gauge
          title={t("admin.dashboard.cpu")}
          lines={[{ values: rates(samples, (sample) => 100 * sample.cpu_seconds) }]}
          shown={(value) =>
            t("admin.units.of_cores", { value: shownBriefly(value), most: 100 * now.cores })
          }
        />
        <Gauge
          title={t("admin.dashboard.memory")}
          lines={[{ values: samples.map((sample) => sample.memory_bytes / 1e6) }]}
          shown={megabytes}
        />
        <Gauge
          title={t("admin.dashboard.connections")}
          lines={[{ values: samples.map((sample) => sample.connections) }]}
          shown={shownNumber}
        />
        <Gauge
          title={t("admin.dashboard.traffic")}
          lines={[
            {
              label: t("admin.dashboard.out"),
              values: rates(samples, (sample) => sample.sent_bytes / 1000),
            },
            {
              label: t("admin.dashboard.in"),
              values: rates(samples, (sample) => sample.received_bytes / 1000),
            },
          ]}
          shown={shownBriefly}
        />
      </div>
    </Card>
  );
}

function roomIn(sample: Figures, code: string): RoomFigures | undefined {
  return sample.rooms.find(({ room }) => room === code);
}

function SystemTimes({ samples, now }: { samples: Figures[]; now: RoomFigures }): JSX.Element {
  const then = roomIn(samples[Math.max(samples.length - SYSTEM_SAMPLES, 0)], now.room);
  const ticks = now.ticks - (then?.ticks ?? 0);
  if (ticks <= 0) return <p class="note empty">{t("admin.dashboard.no_ticks")}</p>;
  const times = Object.entries(now.systems_ms).map(
    ([system, ms]) => [system, (1000 * (ms - (then?.systems_ms[system] ?? 0))) / ticks] as const,
  );
  const most = Math.max(...times.map(([, micros]) => micros));
  return (
    <figure class="gauge">
      <figcaption>
        <h3>{t("admin.dashboard.systems")}</h3>
      </figcaption>
      <dl class="systems">
        {times.map(([system, micros]) => (
          <div key={system} style={{ "--share": micros / most }}>
            <dt>{system}</dt>
            <dd>{shownBriefly(micros)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function TickGauge({ samples, now }: { samples: Figures[]; now: RoomFigures }): JSX.Element {
  const line = (figure: "mean" | "p99" | "most"): { label: string; values: number[] } => ({
    label: t(`admin.dashboard.${figure}`),
    values: samples.map((sample) => roomIn(sample, now.room)?.[`${figure}_ms`] ?? 0),
  });
  return (
    <Gauge
      title={t("admin.dashboard.tick")}
      lines={[line("mean"), line("p99"), line("most")]}
      shown={shownRatio}
      note={t("admin.dashboard.budget", {
        budget: milliseconds(now.budget_ms),
        longest: milliseconds(now.longest_ms),
      })}
    />
  );
}

interface RoomsProps {
  samples: Figures[];
  chosen: string;
  onChoose(room: string): void;
}

function RoomTable({ samples, chosen, onChoose }: RoomsProps): JSX.Element {
  const columns = ["bots", "food", "collisions", "dropped", "mean", "p99", "most", "load"] as const;
  const heads = [
    t("room.open"),
    t("friends.seats"),
    ...columns.map((name) => t(`admin.dashboard.${name}`)),
  ];
  const collisions = (code: string): number =>
    rates(samples.slice(-2), (sample) => roomIn(sample, code)?.collisions)[0] ?? 0;
  return (
    <Table heads={heads}>
      {samples[samples.length - 1].rooms.map((room) => (
        <tr key={room.room} aria-current={room.room === chosen}>
          <td>
            <button type="button" class="link code" onClick={() => onChoose(room.room)}>
              {room.room}
            </button>{" "}
            {room.private && <span class="tag">{t("admin.rooms.private")}</span>}
            {room.asleep && <span class="tag">{t("admin.dashboard.asleep")}</span>}
          </td>
          {[
            room.players,
            room.bots,
            room.food,
            Math.round(collisions(room.room)),
            room.dropped,
          ].map((count, nth) => (
            <td key={nth}>{shownNumber(count)}</td>
          ))}
          {[room.mean_ms, room.p99_ms, room.most_ms].map((ms, nth) => (
            <td key={nth} class={ms > room.budget_ms ? "refusal" : undefined}>
              {milliseconds(ms)} {ms > room.budget_ms && t("admin.dashboard.over")}
            </td>
          ))}
          <td>
            {t("admin.units.percent", {
              value: shownBriefly((100 * room.mean_ms) / room.budget_ms),
            })}
          </td>
        </tr>
      ))}
    </Table>
  );
}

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
