// The whole field: where bodies are, who is near, and where the player is.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Roster } from "../../core/events";
import { Head, headPoint, Point, type Scene, Snake } from "../../core/scene";
import { cssColour } from "../../render/palette";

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

interface Props {
  rows: number[];
  scene: Scene;
  roster: Roster;
}

export function Minimap({ rows, scene, roster }: Props): JSX.Element {
  const bodies = useMemo(() => occupiedPath(rows), [rows]);
  const { head, snakes, points } = scene;
  const halfWidth = head[Head.borderHalfWidth];
  const halfHeight = head[Head.borderHalfHeight];
  const dot = (x: number, y: number): string =>
    `M${(CELLS / 2) * (1 + x / halfWidth)} ${(CELLS / 2) * (1 + y / halfHeight)}h0`;

  const nearby: JSX.Element[] = [];
  for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
    const key = snakes[at + Snake.key];
    const profile = roster.get(key);
    if (!profile || key === head[Head.followedKey]) continue;
    const point = headPoint(scene, at);
    const place = dot(points[point + Point.x], points[point + Point.y]);
    nearby.push(<path key={key} class="nearby" stroke={cssColour(profile.colour)} d={place} />);
  }
  const here = dot(head[Head.cameraX], head[Head.cameraY]);
  return (
    <svg
      class={head[Head.borderRound] ? "panel minimap circular" : "panel minimap"}
      style={{ aspectRatio: `${halfWidth / halfHeight}` }}
      viewBox={`0 0 ${CELLS} ${CELLS}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("hud.map")}
    >
      <path class="bodies" d={bodies} />
      {nearby}
      <path class="here-halo" d={here} />
      <path class="here" d={here} />
    </svg>
  );
}
