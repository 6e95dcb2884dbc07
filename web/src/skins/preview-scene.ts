// The scene of the editor's preview: one snake that wriggles along, with the camera beside it.
import { Header, Point, type Scene, Snake } from "../core/scene";

export const PREVIEW_KEY = 0;
const POINTS = 19;
const TAPER_POINTS = 10;
const RADIUS = 15;
const SPEED_PER_SECOND = 130;
const SWAY_UNITS = 20;
const UNITS_PER_RADIAN = 30;
const VIEW_HALF = 235;
/** Leaves room behind the tail for the trail. */
const HEAD_LEAD_UNITS = 190;
const NO_BORDER_UNITS = 1e9;

/** Far behind the swimming snake's start, where none of its particles are. */
const STILL_X = -2000;
/** The camera eases this far forward to a burst, which would otherwise be cut off. */
const BURST_PAN_UNITS = 90;

/** In units: where a close-up is centred, from the head, and the height that it spans. */
export interface Shot {
  ahead: number;
  above: number;
  height: number;
}

export class PreviewScene {
  private readonly scene: Scene = {
    header: new Float32Array(Header.size),
    snakes: new Float32Array(Snake.size),
    points: new Float32Array(POINTS * Point.size),
    orbs: new Float32Array(),
    zones: new Float32Array(),
    powerUps: new Float32Array(),
  };

  constructor() {
    const { header, snakes } = this.scene;
    header[Header.viewHalf] = VIEW_HALF;
    header[Header.borderHalfWidth] = NO_BORDER_UNITS;
    header[Header.borderHalfHeight] = NO_BORDER_UNITS;
    for (const key of [Header.ownKey, Header.followedKey, Header.leaderKey]) header[key] = -1;
    header[Header.pointCount] = POINTS;
    snakes[Snake.key] = PREVIEW_KEY;
    snakes[Snake.pointCount] = POINTS;
  }

  at(seconds: number): Scene {
    const { header, snakes, points } = this.scene;
    const headingAt = (x: number): number =>
      Math.atan((SWAY_UNITS / UNITS_PER_RADIAN) * Math.cos(x / UNITS_PER_RADIAN));
    let x = SPEED_PER_SECOND * seconds;
    header[Header.snakeCount] = 1;
    header[Header.cameraX] = x - HEAD_LEAD_UNITS;
    snakes[Snake.heading] = headingAt(x);
    snakes[Snake.wantedHeading] = headingAt(x + 2 * RADIUS);
    for (let i = 0; i < POINTS; i++) {
      const taper = Math.max(0, 1 - (POINTS - 1 - i) / TAPER_POINTS);
      points[i * Point.size + Point.x] = x;
      points[i * Point.size + Point.y] = SWAY_UNITS * Math.sin(x / UNITS_PER_RADIAN);
      points[i * Point.size + Point.radius] = RADIUS * (1 - 0.55 * taper * taper);
      x -= RADIUS * Math.cos(headingAt(x - RADIUS / 2));
    }
    return this.scene;
  }

  /** The empty place where the snake burst at `seconds`. */
  afterBurst(seconds: number, secondsSince: number): Scene {
    const { header } = this.at(seconds);
    header[Header.snakeCount] = 0;
    header[Header.cameraX] += BURST_PAN_UNITS * (1 - Math.exp(-6 * secondsSince));
    return this.scene;
  }

  /** A straight snake, on a canvas whose width is `aspect` times its height. */
  still({ ahead, above, height }: Shot, aspect: number): Scene {
    const { header, snakes, points } = this.at(0);
    header[Header.cameraX] = STILL_X + ahead;
    header[Header.cameraY] = -above;
    header[Header.viewHalf] = (height * Math.max(aspect, 1)) / 2;
    snakes[Snake.heading] = 0;
    snakes[Snake.wantedHeading] = 0;
    for (let i = 0; i < POINTS; i++) {
      points[i * Point.size + Point.x] = STILL_X - i * RADIUS;
      points[i * Point.size + Point.y] = 0;
    }
    return this.scene;
  }
}
