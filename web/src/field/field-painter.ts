// Paints the whole field on a 2D canvas: its border, its zones and every snake.
import { TEAMS, ZONE_KINDS } from "@wasm/constants";
import type { Outline } from "../core/events";
import { cssColour, WHITE } from "../core/palette";
import { Header, type Scene, Zone } from "../core/scene";
import { TEAM_SHAPES } from "../core/teams";
import { FieldNames } from "./field-names";

/** The share of the canvas that the field takes. */
const FILL = 0.95;
const MAX_PIXEL_RATIO = 2;
const FLOOR = "#111a3a";
const BORDER = "#ff5c7a";
const GOLD = "#ffd465";
const NIGHT = "#0a1024";
/** So that people stand out. */
const BOT_ALPHA = 0.55;

const TEAM_PATHS = TEAMS.map(({ key }) => new Path2D(TEAM_SHAPES[key]));

export class FieldPainter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly names = new FieldNames();
  /** In world units: the width of the finest line that still shows. */
  private hairline = 1;
  /** Canvas pixels to a world unit. */
  private scale = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** An inset has no names, and rings the snake that the director shows. */
  paint({ header, zones }: Scene, snakes: Outline[], as: "whole" | "inset"): void {
    const { pen } = this;
    const { width, height } = this.clear();
    const [halfWidth, halfHeight] = [
      header[Header.borderHalfWidth],
      header[Header.borderHalfHeight],
    ];
    if (halfWidth <= 0 || width === 0) return;
    const scale = (FILL / 2) * Math.min(width / halfWidth, height / halfHeight);
    this.scale = scale;
    const shortSide = Math.min(width, height);
    this.hairline = Math.max(shortSide / 500, 1) / scale;
    pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    pen.lineCap = pen.lineJoin = "round";

    this.trace(0, 0, halfWidth, halfHeight, header[Header.borderRound]);
    pen.fillStyle = FLOOR;
    pen.fill();
    this.stroke(BORDER, 2 * this.hairline);
    for (let at = 0; at < header[Header.zoneCount] * Zone.size; at += Zone.size) {
      this.paintZone(zones.subarray(at));
    }
    for (const snake of snakes) this.paintSnake(snake, as === "whole");
    if (as === "whole") this.names.paint(pen, snakes, scale, Math.max(shortSide / 42, 12));
    else this.ring(snakes.find(({ key }) => key === header[Header.followedKey]));
  }

  /** World units to a CSS pixel, as last painted. The field's centre is the canvas's. */
  get unitsPerPx(): number {
    return this.canvas.width / this.canvas.clientWidth / this.scale;
  }

  private clear(): HTMLCanvasElement {
    const { canvas, pen } = this;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
    }
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    return canvas;
  }

  private trace(x: number, y: number, halfWidth: number, halfHeight: number, round: number): void {
    const { pen } = this;
    pen.beginPath();
    if (round) pen.arc(x, y, halfWidth, 0, 2 * Math.PI);
    else pen.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  }

  private stroke(colour: string, width: number): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** A zone that counts now is filled, and one that is yet to count is dashed. */
  private paintZone(zone: Float32Array): void {
    const { pen, hairline } = this;
    const [x, y, halfWidth] = [zone[Zone.x], zone[Zone.y], zone[Zone.halfWidth]];
    const colour = cssColour(zone[Zone.colour] < 0 ? WHITE : zone[Zone.colour]);
    const counts = ZONE_KINDS[zone[Zone.kind]] === "target";
    this.trace(x, y, halfWidth, zone[Zone.halfHeight], zone[Zone.round]);
    pen.setLineDash(counts ? [] : [5 * hairline, 6 * hairline]);
    this.stroke(colour, 2 * hairline);
    pen.setLineDash([]);
    if (!counts) return;
    pen.globalAlpha = 0.2;
    pen.fillStyle = colour;
    pen.fill();
    if (zone[Zone.team]) this.paintTeamShape(zone[Zone.team], x, y, halfWidth / 2);
    pen.globalAlpha = 1;
  }

  private paintSnake({ points, radius, colour, bot, team }: Outline, detailed: boolean): void {
    const { pen, hairline } = this;
    const [x, y, last] = [points[0], points[1], points.length - 2];
    pen.globalAlpha = bot ? BOT_ALPHA : 1;
    pen.beginPath();
    pen.moveTo(x, y);
    for (let at = 2; at < last; at += 2) {
      const [cornerX, cornerY, nextX, nextY] = points.slice(at, at + 4);
      pen.quadraticCurveTo(cornerX, cornerY, (cornerX + nextX) / 2, (cornerY + nextY) / 2);
    }
    pen.lineTo(points[last], points[last + 1]);
    const halfWidth = Math.max(radius, (detailed ? 1.6 : 1) * hairline);
    this.stroke(cssColour(colour), 2 * halfWidth);
    pen.fillStyle = cssColour(colour);
    if (team) {
      this.paintTeamShape(team, x, y, Math.max(1.6 * halfWidth, (detailed ? 5 : 3) * hairline));
    } else if (detailed) {
      this.trace(x, y, 1.35 * halfWidth, 0, 1);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  private paintTeamShape(team: number, x: number, y: number, radius: number): void {
    const { pen } = this;
    pen.save();
    pen.transform(radius, 0, 0, radius, x, y);
    pen.strokeStyle = NIGHT;
    pen.lineWidth = 0.35;
    pen.stroke(TEAM_PATHS[team - 1]);
    pen.fill(TEAM_PATHS[team - 1]);
    pen.restore();
  }

  private ring(snake: Outline | undefined): void {
    if (!snake) return;
    this.trace(snake.points[0], snake.points[1], snake.radius + 8 * this.hairline, 0, 1);
    this.stroke(GOLD, 2 * this.hairline);
  }
}
