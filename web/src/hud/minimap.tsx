// The whole field: where bodies are, who is near, and where the player is.
import { MINIMAP_CELLS } from "@wasm/constants";

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Header } from "../core/scene";
import { label } from "../i18n/format";
import type { Game } from "../session/game";
import { paintMinimap } from "./minimap-painter";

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

export function Minimap({ game }: { game: Game }): JSX.Element | null {
  const dots = useRef<HTMLCanvasElement>(null);
  const rows = game.state.standings?.minimap;
  const bodies = useMemo(() => rows && occupiedPath(rows), [rows]);
  const { header } = game.scene();
  const shown = rows !== undefined && header[Header.viewHalf] > 0;
  const aspect = shown ? header[Header.borderHalfHeight] / header[Header.borderHalfWidth] : 0;
  const heightPx = Math.round(DOTS_PX * aspect);
  // A canvas is blank when it is new, and whenever its size has changed.
  useLayoutEffect(() => {
    // Kept off the GPU, which is busy with the arena.
    const ctx = dots.current?.getContext("2d", { willReadFrequently: true });
    if (!ctx) return;
    paintMinimap(ctx, game);
    const timer = setInterval(() => paintMinimap(ctx, game), REPAINT_MS);
    return () => clearInterval(timer);
  }, [game, heightPx]);

  if (!shown) return null;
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
