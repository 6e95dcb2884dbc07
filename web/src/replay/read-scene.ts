// Copies a module's scene into this release's layout. The module may be older, newer or hostile.
import { MAX_SNAKES_IN_VIEW, POWERS, TEAMS, ZONE_KINDS } from "@wasm/constants";
import { PAINTS } from "../core/palette";
import { Header, Orb, Point, PowerUp, type Scene, Snake, Zone } from "../core/scene";
import type { Json } from "./playback-module";

/** The offset of each field in floats, and the `size` of the whole. */
type Layout = Record<string, number>;

const ARRAYS: Record<keyof Scene, { layout: Layout; max: number }> = {
  header: { layout: Header, max: 1 },
  snakes: { layout: Snake, max: MAX_SNAKES_IN_VIEW },
  points: { layout: Point, max: 500_000 },
  orbs: { layout: Orb, max: 100_000 },
  zones: { layout: Zone, max: 16 },
  powerUps: { layout: PowerUp, max: 10_000 },
};

/** A field reaches to the next, as it may be an array. */
function widthAt(layout: Layout, offset: number): number {
  return Math.min(...Object.values(layout).filter((other) => other > offset)) - offset;
}

/** For each float of our struct, its place in theirs, or -1 if they lack it. */
export function sourcesOf(ours: Layout, theirs: Layout): number[] {
  const sources = new Array<number>(ours.size).fill(-1);
  for (const [field, offset] of Object.entries(ours)) {
    if (field === "size" || !(field in theirs)) continue;
    const width = Math.min(widthAt(ours, offset), widthAt(theirs, theirs[field]));
    for (let i = 0; i < width; i++) sources[offset + i] = theirs[field] + i;
  }
  return sources;
}

/** The renderer loops over these values and looks others up in tables, so each is brought into range. */
function makeSafe({ header, snakes, points, orbs, zones, powerUps }: Scene): void {
  const clamp = (
    array: Float32Array,
    stride: number,
    field: number,
    low: number,
    high: number,
  ): void => {
    for (let at = field; at < array.length; at += stride)
      array[at] = Math.min(Math.max(array[at] || 0, low), high);
  };
  header[Header.snakeCount] = snakes.length / Snake.size;
  header[Header.pointCount] = points.length / Point.size;
  header[Header.orbCount] = orbs.length / Orb.size;
  header[Header.zoneCount] = zones.length / Zone.size;
  header[Header.powerUpCount] = powerUps.length / PowerUp.size;
  let next = 0;
  for (let at = 0; at < snakes.length; at += Snake.size) {
    if (snakes[at + Snake.firstPoint] !== next || !(snakes[at + Snake.pointCount] >= 1))
      throw new RangeError("A body is out of place.");
    next += snakes[at + Snake.pointCount];
  }
  if (next !== header[Header.pointCount]) throw new RangeError("A body is out of place.");
  clamp(points, Point.size, Point.radius, 1, 1000);
  clamp(snakes, Snake.size, Snake.team, 0, TEAMS.length);
  clamp(zones, Zone.size, Zone.halfWidth, 0, 100_000);
  clamp(zones, Zone.size, Zone.halfHeight, 0, 100_000);
  // The camera's width decides the size of much else.
  if (header[Header.viewHalf] !== 0) clamp(header, Header.size, Header.viewHalf, 100, 100_000);
  clamp(zones, Zone.size, Zone.team, 0, TEAMS.length);
  clamp(zones, Zone.size, Zone.kind, 0, ZONE_KINDS.length - 1);
  clamp(zones, Zone.size, Zone.colour, -1, PAINTS.length - 1);
  clamp(powerUps, PowerUp.size, PowerUp.power, 0, POWERS.length - 1);
}

/** Returns a function that reads the scene of a frame, and throws if that makes no sense. */
export function sceneReader(layouts: Json): (frame: Json, memory: ArrayBuffer) => Scene {
  const readers = Object.entries(ARRAYS).map(([name, { layout, max }]) => {
    const theirs = layouts[name] as Layout;
    const sources = sourcesOf(layout, theirs);
    const read = (frame: Json, memory: ArrayBuffer): Float32Array => {
      const [address, count] = frame[name] as number[];
      if (!(count <= max)) throw new RangeError(`There are too many ${name}.`);
      const from = new Float32Array(memory, address, count * theirs.size);
      const to = new Float32Array(count * layout.size);
      sources.forEach((source, field) => {
        for (let row = 0; row < count && source >= 0; row++)
          to[row * layout.size + field] = from[row * theirs.size + source];
      });
      return to;
    };
    return [name, read] as const;
  });
  return (frame, memory) => {
    const scene = Object.fromEntries(
      readers.map(([name, read]) => [name, read(frame, memory)]),
    ) as unknown as Scene;
    makeSafe(scene);
    return scene;
  };
}
