// Paints what moves on the minimap: zones, teams, the snakes in view and the player.
import { MINIMAP_CELLS, TEAMS, ZONE_KINDS } from "@wasm/constants";
import { cssColour, cssRgb } from "../core/palette";
import { Header, headPoint, Point, type Scene, Snake, Zone } from "../core/scene";
import { teamPath } from "../core/teams";
import { zoneRgb } from "../core/zones";
import type { Game } from "../session/game";

type Pen = CanvasRenderingContext2D;

const DOOMED = "#ff406150";
const OWN_TEAM_PX = 12;
const OTHER_TEAM_PX = 7;

/** In the canvas's pixels, whose origin is moved to the middle of the field. */
function pixelsPerUnit(ctx: Pen, { header }: Scene): number {
  return ctx.canvas.width / 2 / header[Header.borderHalfWidth];
}

function paintZones(ctx: Pen, scene: Scene): void {
  const { header, zones } = scene;
  const { width, height } = ctx.canvas;
  const scale = pixelsPerUnit(ctx, scene);
  for (let at = 0; at < header[Header.zoneCount] * Zone.size; at += Zone.size) {
    const kind = ZONE_KINDS[zones[at + Zone.kind]];
    const [x, y, across, down] = [Zone.x, Zone.y, Zone.halfWidth, Zone.halfHeight].map(
      (field) => zones[at + field] * scale,
    );
    const outline = new Path2D();
    if (zones[at + Zone.round]) outline.arc(x, y, across, 0, 2 * Math.PI);
    else outline.rect(x - across, y - down, 2 * across, 2 * down);
    const colour = cssRgb(zoneRgb(zones, at));
    const area = new Path2D(outline);
    if (kind === "safe") area.rect(-width, -height, 2 * width, 2 * height);
    ctx.fillStyle = kind === "safe" ? DOOMED : `${colour}50`;
    if (kind !== "upcoming") ctx.fill(area, "evenodd");
    ctx.strokeStyle = colour;
    ctx.lineWidth = 4;
    ctx.setLineDash(kind === "upcoming" ? [8, 8] : []);
    ctx.stroke(outline);
  }
  ctx.setLineDash([]);
}

function paintTeams(ctx: Pen, { state }: Game): void {
  const { width, height } = ctx.canvas;
  ctx.strokeStyle = "#fff";
  ctx.lineWidth = 0.14;
  for (const { x, y, team } of state.teamMarks) {
    const isOwn = team === state.seating?.team;
    const size = isOwn ? OWN_TEAM_PX : OTHER_TEAM_PX;
    ctx.save();
    ctx.translate(
      ((x + 0.5) / MINIMAP_CELLS - 0.5) * width,
      ((y + 0.5) / MINIMAP_CELLS - 0.5) * height,
    );
    ctx.scale(size, size);
    ctx.fillStyle = cssColour(TEAMS[team - 1].colour);
    ctx.fill(teamPath(team));
    if (isOwn) ctx.stroke(teamPath(team));
    ctx.restore();
  }
}

function paintSnakes(ctx: Pen, scene: Scene, game: Game): void {
  const { header, snakes, points } = scene;
  const scale = pixelsPerUnit(ctx, scene);
  const dot = (x: number, y: number, radiusPx: number, colour: string): void => {
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.arc(x * scale, y * scale, radiusPx, 0, 2 * Math.PI);
    ctx.fill();
  };
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    const profile = game.visibleSnakes.roster.get(snakes[at + Snake.key]);
    // A snake in a team has its team's mark.
    if (!profile || snakes[at + Snake.team]) continue;
    const point = headPoint(scene, at);
    dot(points[point + Point.x], points[point + Point.y], 5.5, cssColour(profile.colour));
  }
  dot(header[Header.cameraX], header[Header.cameraY], 14, "#f2f6ff40");
  dot(header[Header.cameraX], header[Header.cameraY], 6.5, "#f2f6ff");
}

export function paintMinimap(ctx: Pen, game: Game): void {
  const scene = game.scene();
  const { width, height } = ctx.canvas;
  ctx.setTransform(1, 0, 0, 1, width / 2, height / 2);
  ctx.clearRect(-width / 2, -height / 2, width, height);
  paintZones(ctx, scene);
  paintTeams(ctx, game);
  paintSnakes(ctx, scene, game);
}
