// The whole field: where bodies are, who is near, and where the player is.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Head, headPoint, Point, Snake } from "../../core/scene";
import { cssColour } from "../../render/palette";
import type { Game } from "../../session/game";
import { useRefreshEvery } from "../refresh";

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

export function Minimap({ game }: { game: Game }): JSX.Element | null {
  useRefreshEvery(470);
  const rows = game.state.standings?.minimap;
  const bodies = useMemo(() => rows && occupiedPath(rows), [rows]);
  const scene = game.scene();
  const { head, snakes, points } = scene;
  if (!rows || head[Head.viewHalf] === 0) return null;
  const halfWidth = head[Head.borderHalfWidth];
  const halfHeight = head[Head.borderHalfHeight];
  const cell = (share: number): number => Math.round(5 * CELLS * (1 + share)) / 10;
  const dot = (x: number, y: number): string => `M${cell(x / halfWidth)} ${cell(y / halfHeight)}h0`;

  const nearby: JSX.Element[] = [];
  for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
    const key = snakes[at + Snake.key];
    const profile = game.cast.roster.get(key);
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
