// The dashboard's stream: the server's figures over the last minutes, and the map of one room.
import { useEffect, useState } from "preact/hooks";
import { EventStream } from "../../api/event-stream";
import { withQuery } from "../../api/request";

/** Counts and times are totals since the room opened, but for the tick's recent times. */
export interface RoomFigures {
  room: string;
  private: boolean;
  asleep: boolean;
  /** Players and spectators. */
  people: number;
  players: number;
  bots: number;
  food: number;
  ticks: number;
  collisions: number;
  dropped: number;
  budget_ms: number;
  mean_ms: number;
  p99_ms: number;
  most_ms: number;
  longest_ms: number;
  systems_ms: Record<string, number>;
}

export interface NodeRow {
  node: string;
  release: string;
  draining: boolean;
  rooms: number;
  people: number;
}

export interface CertificateFigures {
  expires: number;
  /** Whether the server renews it. */
  automatic: boolean;
  renewing: boolean;
  failure?: string;
}

export interface Figures {
  type: "figures";
  /** Whose these are. Empty for a server that is alone. */
  node: string;
  nodes: NodeRow[];
  uptime_seconds: number;
  cpu_seconds: number;
  cores: number;
  memory_bytes: number;
  threads: number;
  connections: number;
  sent_bytes: number;
  received_bytes: number;
  /** Not with PostgreSQL. */
  data_bytes?: number;
  disk_free_bytes?: number;
  /** It has no age while there is none, and a failure only if the last try failed. */
  backup?: { age_seconds?: number; failure?: string };
  /** Only with HTTPS. */
  certificate?: CertificateFigures;
  rooms: RoomFigures[];
}

/** As src/server/admin/world_map.hpp describes it. */
export interface World {
  type: "world";
  round: boolean;
  half_width: number;
  half_height: number;
  snakes: number[];
  orbs: number[];
  chunks: { size: number; column: number; row: number; columns: number; orbs: number[] };
  tree: { reach: number; cells: string };
  spawns: number[];
}

const KEPT_SAMPLES = 121;

export interface Feed {
  /** One a second, the oldest first. */
  samples: Figures[];
  world: World | null;
  lost: boolean;
}

function withSample(samples: Figures[], fresh: Figures): Figures[] {
  const last = samples.at(-1);
  const restarted = fresh.node !== last?.node || fresh.uptime_seconds < last.uptime_seconds;
  return restarted ? [fresh] : [...samples, fresh].slice(-KEPT_SAMPLES);
}

export function useFeed(node: string, room: string): Feed {
  const [feed, setFeed] = useState<Feed>({ samples: [], world: null, lost: false });
  useEffect(() => {
    const stream = new EventStream<Figures | World>({
      opened: () => setFeed((was) => ({ ...was, world: null, lost: false })),
      lost: () => setFeed((was) => ({ ...was, lost: true })),
      received: (event) =>
        setFeed((was) =>
          event.type === "world"
            ? { ...was, world: event }
            : { ...was, samples: withSample(was.samples, event) },
        ),
    });
    stream.setUrl(withQuery("api/admin/dashboard", { node, room }));
    return () => stream.end();
  }, [node, room]);
  return feed;
}

/** How fast a total grew from each sample to the next, a second. */
export function rates(
  samples: Figures[],
  total: (sample: Figures) => number | undefined,
): number[] {
  return samples.slice(1).map((sample, nth) => {
    const before = samples[nth];
    const growth = (total(sample) ?? 0) - (total(before) ?? total(sample) ?? 0);
    return Math.max(growth, 0) / (sample.uptime_seconds - before.uptime_seconds);
  });
}
