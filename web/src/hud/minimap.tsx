// The whole field: where bodies are, who is near, and where the player is.
import { MINIMAP_CELLS } from "@wasm/constants";

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { cssColour } from "../core/palette";
import { Header, headPoint, Point, Snake } from "../core/scene";
import { label } from "../i18n/format";
import type { Game } from "../session/game";

const DOTS_PX = 256;
const REPAINT_MS = 200;

/** An SVG path with a dot in the middle of each occupied cell. */
export function occupiedPath(rows: number[]): string {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < MINIMAP_CELLS; x++) {
      if ((row >>> x) & 1) path += `M${x + 0.5} ${y + 0.5}h0`;
    }
  });
  return path;
}

function paintDots(ctx: CanvasRenderingContext2D, game: Game): void {
  const scene = game.scene();
  const { header, snakes, points } = scene;
  const { width, height } = ctx.canvas;
  const dot = (x: number, y: number, radiusPx: number, colour: string): void => {
    ctx.fillStyle = colour;
    ctx.beginPath();
    const across = (1 + x / header[Header.borderHalfWidth]) * (width / 2);
    ctx.arc(
      across,
      (1 + y / header[Header.borderHalfHeight]) * (height / 2),
      radiusPx,
      0,
      2 * Math.PI,
    );
    ctx.fill();
  };
  ctx.clearRect(0, 0, width, height);
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    const profile = game.visibleSnakes.roster.get(snakes[at + Snake.key]);
    const point = headPoint(scene, at);
    if (profile)
      dot(points[point + Point.x], points[point + Point.y], 5.5, cssColour(profile.colour));
  }
  dot(header[Header.cameraX], header[Header.cameraY], 14, "#f2f6ff40");
  dot(header[Header.cameraX], header[Header.cameraY], 6.5, "#f2f6ff");
}

export function Minimap({ game }: { game: Game }): JSX.Element | null {
  const dots = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      // Kept off the GPU, which is busy with the arena.
      const ctx = dots.current?.getContext("2d", { willReadFrequently: true });
      if (ctx) paintDots(ctx, game);
    }, REPAINT_MS);
    return () => clearInterval(timer);
  }, [game]);

  const rows = game.state.standings?.minimap;
  const bodies = useMemo(() => rows && occupiedPath(rows), [rows]);
  const { header } = game.scene();
  if (!rows || header[Header.viewHalf] === 0) return null;
  const heightPx = Math.round(
    (DOTS_PX * header[Header.borderHalfHeight]) / header[Header.borderHalfWidth],
  );
  return (
    <div
      class={header[Header.borderRound] ? "panel minimap circular" : "panel minimap"}
      role="img"
      aria-label={label("hud.map")}
    >
      <svg
        viewBox={`0 0 ${MINIMAP_CELLS} ${MINIMAP_CELLS}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={bodies} />
      </svg>
      <canvas ref={dots} width={DOTS_PX} height={heightPx} />
    </div>
  );
}
