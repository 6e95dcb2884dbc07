// The whole field: where bodies are, who is near, and where the player is.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Head, headPoint, Point, Snake } from "../../core/scene";
import { cssColour } from "../../render/palette";
import type { Game } from "../../session/game";
import { label } from "../../text";

const CELLS = 32;
const DOTS_PX = 256;
const REPAINT_MS = 200;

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

function paintDots(pen: CanvasRenderingContext2D, game: Game): void {
  const scene = game.scene();
  const { head, snakes, points } = scene;
  const { width, height } = pen.canvas;
  const dot = (x: number, y: number, radiusPx: number, colour: string): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    const across = (1 + x / head[Head.borderHalfWidth]) * (width / 2);
    pen.arc(across, (1 + y / head[Head.borderHalfHeight]) * (height / 2), radiusPx, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.clearRect(0, 0, width, height);
  for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
    const profile = game.cast.roster.get(snakes[at + Snake.key]);
    const point = headPoint(scene, at);
    if (profile)
      dot(points[point + Point.x], points[point + Point.y], 5.5, cssColour(profile.colour));
  }
  dot(head[Head.cameraX], head[Head.cameraY], 14, "#f2f6ff40");
  dot(head[Head.cameraX], head[Head.cameraY], 6.5, "#f2f6ff");
}

export function Minimap({ game }: { game: Game }): JSX.Element | null {
  const dots = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      // Kept off the GPU, which is busy with the arena.
      const pen = dots.current?.getContext("2d", { willReadFrequently: true });
      if (pen) paintDots(pen, game);
    }, REPAINT_MS);
    return () => clearInterval(timer);
  }, [game]);

  const rows = game.state.standings?.minimap;
  const bodies = useMemo(() => rows && occupiedPath(rows), [rows]);
  const { head } = game.scene();
  if (!rows || head[Head.viewHalf] === 0) return null;
  const heightPx = Math.round((DOTS_PX * head[Head.borderHalfHeight]) / head[Head.borderHalfWidth]);
  return (
    <div
      class={head[Head.borderRound] ? "panel minimap circular" : "panel minimap"}
      role="img"
      aria-label={label("hud.map")}
    >
      <svg viewBox={`0 0 ${CELLS} ${CELLS}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bodies} />
      </svg>
      <canvas ref={dots} width={DOTS_PX} height={heightPx} />
    </div>
  );
}
