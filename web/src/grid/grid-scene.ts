// One frame of a grid game, read from the arrays of src/wasm/grid_scene.hpp. Cells count row by row.
import {
  GRID_INCIDENT_KINDS,
  GRID_OUTCOMES,
  GridFruitRow,
  GridHeader,
  GridIncidentRow,
  GridSnakeRow,
} from "@wasm/constants";

/** 0 is the player's, and 1 the rival's. */
export type Side = 0 | 1;
/** East, south, west, north. */
export type Heading = 0 | 1 | 2 | 3;

export interface GridSnake {
  side: Side;
  heading: Heading;
  /** The cell that the tail has just left. */
  vacated: number;
  /** Tail first. */
  cells: Float32Array;
}

export interface Incident {
  kind: (typeof GRID_INCIDENT_KINDS)[number];
  side: Side;
  cell: number;
}

export interface GridScene {
  outcome: (typeof GRID_OUTCOMES)[number];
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

type GridArrays = Record<"header" | "snakes" | "cells" | "fruits" | "incidents", Float32Array>;

function rowsOf(array: Float32Array, count: number, size: number): Float32Array[] {
  return Array.from({ length: count }, (_, nth) => array.subarray(nth * size, (nth + 1) * size));
}

/** The result is a copy, so it stays valid after the next call into the module. */
export function readGridScene({ header, snakes, cells, fruits, incidents }: GridArrays): GridScene {
  return {
    outcome: GRID_OUTCOMES[header[GridHeader.outcome]],
    steps: header[GridHeader.steps],
    score: header[GridHeader.score],
    rivalDeaths: header[GridHeader.rivalDeaths],
    rivalWait: header[GridHeader.rivalWait],
    share: header[GridHeader.share],
    snakes: rowsOf(snakes, header[GridHeader.snakeCount], GridSnakeRow.size).map((row) => ({
      side: row[GridSnakeRow.side] as Side,
      heading: row[GridSnakeRow.heading] as Heading,
      vacated: row[GridSnakeRow.vacated],
      cells: cells.subarray(row[GridSnakeRow.firstCell]).slice(0, row[GridSnakeRow.cellCount]),
    })),
    fruits: rowsOf(fruits, header[GridHeader.fruitCount], GridFruitRow.size).map((row) => ({
      side: row[GridFruitRow.side] as Side,
      cell: row[GridFruitRow.cell],
    })),
    incidents: rowsOf(incidents, header[GridHeader.incidentCount], GridIncidentRow.size).map(
      (row) => ({
        kind: GRID_INCIDENT_KINDS[row[GridIncidentRow.kind]],
        side: row[GridIncidentRow.side] as Side,
        cell: row[GridIncidentRow.cell],
      }),
    ),
  };
}
