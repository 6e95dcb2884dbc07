// One frame of a grid game, as src/wasm/grid_page.cpp writes it. Cells count row by row.

const OUTCOMES = ["open", "won", "hit_wall", "hit_self", "hit_rival", "head_on"] as const;

/** 0 is the player's, and 1 the rival's. */
export type Side = 0 | 1;
/** East, south, west, north. */
export type Heading = 0 | 1 | 2 | 3;

export const NOWHERE = -1;

export interface GridSnake {
  side: Side;
  heading: Heading;
  /** The cell that the tail has just left. */
  vacated: number;
  /** Tail first. */
  cells: Float32Array;
}

export interface Incident {
  kind: "meal" | "crash";
  side: Side;
  cell: number;
}

export interface Picture {
  outcome: (typeof OUTCOMES)[number];
  steps: number;
  score: number;
  rivalDeaths: number;
  /** In steps. */
  rivalWait: number;
  /** Of the time to the next step, from 0 to 1. */
  share: number;
  snakes: GridSnake[];
  fruits: { side: Side; cell: number }[];
  incidents: Incident[];
}

export function readPicture(numbers: Float32Array): Picture {
  let at = 0;
  const next = (): number => numbers[at++];
  const list = <Item>(read: () => Item): Item[] => Array.from({ length: next() }, read);
  const cells = (count: number): Float32Array => {
    at += count;
    return numbers.slice(at - count, at);
  };
  return {
    outcome: OUTCOMES[next()],
    steps: next(),
    score: next(),
    rivalDeaths: next(),
    rivalWait: next(),
    share: next(),
    snakes: list(() => ({
      side: next() as Side,
      heading: next() as Heading,
      vacated: next(),
      cells: cells(next()),
    })),
    fruits: list(() => ({ side: next() as Side, cell: next() })),
    incidents: list(() => ({
      kind: next() === 0 ? "meal" : "crash",
      side: next() as Side,
      cell: next(),
    })),
  };
}
