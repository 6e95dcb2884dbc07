// The shapes that stand for the teams, as SVG paths from -1 to 1.
import { TEAMS } from "@wasm/constants";

export const TEAM_SHAPES: Record<(typeof TEAMS)[number]["key"], string> = {
  circle: "M-.85 0a.85 .85 0 1 0 1.7 0 .85 .85 0 1 0-1.7 0",
  triangle: "M0-.9 1 .8H-1z",
  square: "M-.78-.78H.78V.78H-.78z",
  diamond: "M0-1 1 0 0 1-1 0z",
};

const paths: Path2D[] = [];

/** For a canvas. Teams count from 1. */
export function teamPath(team: number): Path2D {
  paths[team] ??= new Path2D(TEAM_SHAPES[TEAMS[team - 1].key]);
  return paths[team];
}
