// Each team's points, side by side.
import type { JSX } from "preact";
import { formatNumber, label } from "../i18n/format";
import { TeamMark } from "./team-mark";
import "./team-totals.css";

/** `points` begins with team 1. */
export function TeamTotals({ points, own }: { points: number[]; own?: number }): JSX.Element {
  return (
    <p class="team-totals">
      {points.map((total, index) => (
        <span key={index} aria-current={index + 1 === own}>
          <TeamMark team={index + 1} />
          <b>{formatNumber(total)}</b>
          {index + 1 === own && <small>{label("hud.you")}</small>}
        </span>
      ))}
    </p>
  );
}
