// What rooms cost: a table of them all, and the ticks of one.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatCompact, formatNumber, formatRatio } from "../../i18n/format";
import { StableList } from "../list";
import { Table } from "../table";
import { type Figures, type RoomFigures, rates } from "./feed";
import { Gauge } from "./gauge";

/** The samples over which the time of each system is averaged. */
const SYSTEM_SAMPLES = 10;

const milliseconds = (value: number): string => t("admin.units.ms", { value: formatRatio(value) });

export function roomIn(sample: Figures, code: string): RoomFigures | undefined {
  return sample.rooms.find(({ room }) => room === code);
}

export function SystemTimes({
  samples,
  now,
}: {
  samples: Figures[];
  now: RoomFigures;
}): JSX.Element {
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
            <dt lang="en">{system}</dt>
            <dd>{formatCompact(micros)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

export function TickGauge({ samples, now }: { samples: Figures[]; now: RoomFigures }): JSX.Element {
  const line = (figure: "mean" | "p99" | "most"): { label: string; values: number[] } => ({
    label: t(`admin.dashboard.${figure}`),
    values: samples.map((sample) => roomIn(sample, now.room)?.[`${figure}_ms`] ?? 0),
  });
  return (
    <Gauge
      title={t("admin.dashboard.tick")}
      lines={[line("mean"), line("p99"), line("most")]}
      shown={formatRatio}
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

export function RoomTable({ samples, chosen, onChoose }: RoomsProps): JSX.Element {
  const columns = ["bots", "food", "collisions", "dropped", "mean", "p99", "most", "load"] as const;
  const heads = [
    t("room.open"),
    t("friends.seats"),
    t("room.watching"),
    ...columns.map((name) => t(`admin.dashboard.${name}`)),
  ];
  const collisions = (code: string): number =>
    rates(samples.slice(-2), (sample) => roomIn(sample, code)?.collisions)[0] ?? 0;
  const table = (rooms: RoomFigures[]): JSX.Element => (
    <Table heads={heads}>
      {rooms.map((room) => (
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
            room.people - room.players,
            room.bots,
            room.food,
            Math.round(collisions(room.room)),
            room.dropped,
          ].map((count, nth) => (
            <td key={nth}>{formatNumber(count)}</td>
          ))}
          {[room.mean_ms, room.p99_ms, room.most_ms].map((ms, nth) => (
            <td key={nth} class={ms > room.budget_ms ? "refusal" : undefined}>
              {milliseconds(ms)} {ms > room.budget_ms && t("admin.dashboard.over")}
            </td>
          ))}
          <td>
            {t("admin.units.percent", {
              value: formatCompact((100 * room.mean_ms) / room.budget_ms),
            })}
          </td>
        </tr>
      ))}
    </Table>
  );
  return (
    <StableList rows={samples[samples.length - 1].rooms} keyOf={({ room }) => room}>
      {table}
    </StableList>
  );
}
