// The whole field: where bodies are, and where the player is.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Head } from "../core/scene";

const CELLS = 32;

/** An SVG path with a dot in the middle of each occupied cell. */
export function occupiedPath(rows: number[]): string {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < CELLS; x++) {
      if ((row >>> x) & 1) path += `M${x + 0.5} ${y + 0.5}h0`;
    }
  });
  return path;
}

export function Minimap({ rows, gauges }: { rows: number[]; gauges: Float32Array }): JSX.Element {
  const bodies = useMemo(() => occupiedPath(rows), [rows]);
  const halfWidth = gauges[Head.borderHalfWidth];
  const halfHeight = gauges[Head.borderHalfHeight];
  const x = (CELLS / 2) * (1 + gauges[Head.cameraX] / halfWidth);
  const y = (CELLS / 2) * (1 + gauges[Head.cameraY] / halfHeight);
  return (
    <svg
      class={gauges[Head.borderRound] ? "panel minimap round" : "panel minimap"}
      style={{ aspectRatio: `${halfWidth / halfHeight}` }}
      viewBox={`0 0 ${CELLS} ${CELLS}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("hud.map")}
    >
      <path class="bodies" d={bodies} />
      <path class="own-halo" d={`M${x} ${y}h0`} />
      <path class="own" d={`M${x} ${y}h0`} />
    </svg>
  );
}
