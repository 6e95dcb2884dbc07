// A team's shape in its colour, so that it is told by more than colour.
import { TEAMS } from "@wasm/constants";
import type { JSX } from "preact";
import { cssColour } from "../core/palette";
import { TEAM_SHAPES } from "../core/teams";
import { teamName } from "../i18n/modes";

/** Teams count from 1. Beside the team's name, it is `decorative`. */
export function TeamMark({
  team,
  decorative,
}: {
  team: number;
  decorative?: boolean;
}): JSX.Element {
  const { key, colour } = TEAMS[team - 1];
  return (
    <svg
      class="team-mark"
      viewBox="-1 -1 2 2"
      role="img"
      aria-label={teamName(team)}
      aria-hidden={decorative}
    >
      <path d={TEAM_SHAPES[key]} fill={cssColour(colour)} />
    </svg>
  );
}
