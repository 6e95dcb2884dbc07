// The ornament behind the menu: snakes that circle it on fixed paths, among orbs.
import type { Profile, Roster } from "../core/events";
import { Head, Orb, Point, type Scene, Snake } from "../core/scene";

const SWIMMERS = [
  { hue: 110, radius: 34, points: 44, orbit: 470, waves: 7, speed: 85, start: -0.1 },
  { hue: 238, radius: 27, points: 34, orbit: 470, waves: 7, speed: 85, start: 3.05 },
  { hue: 44, radius: 20, points: 26, orbit: 640, waves: 11, speed: -120, start: 3.3 },
  { hue: 186, radius: 23, points: 30, orbit: 640, waves: 11, speed: -120, start: 0.2 },
];
const SWAY_UNITS = 38;
const TAPER_POINTS = 12;
const ORB_COUNT = 170;
const VIEW_HALF = 760;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export class Backdrop {
  readonly roster: Roster = new Map<number, Profile>(
    SWIMMERS.map(({ hue }, key) => [key, { name: "", hue, bot: true }]),
  );
  private readonly scene: Scene = {
    head: new Float32Array(Head.size),
    snakes: new Float32Array(SWIMMERS.length * Snake.size),
    points: new Float32Array(SWIMMERS.reduce((sum, { points }) => sum + points, 0) * Point.size),
    orbs: new Float32Array(ORB_COUNT * Orb.size),
  };

  constructor() {
    const { head, orbs } = this.scene;
    head[Head.viewHalf] = VIEW_HALF;
    head[Head.borderHalfWidth] = 2 * VIEW_HALF;
    head[Head.borderHalfHeight] = 2 * VIEW_HALF;
    head[Head.ownKey] = -1;
    head[Head.snakeCount] = SWIMMERS.length;
    head[Head.orbCount] = ORB_COUNT;
    for (let i = 0; i < ORB_COUNT; i++) {
      const away = 340 + VIEW_HALF * (i / ORB_COUNT) ** 0.8;
      const angle = i * GOLDEN_ANGLE + 0.2 * Math.sin(i * i);
      const [x, y] = [away * Math.cos(angle), away * Math.sin(angle)];
      orbs.set([x, y, 3 + (i % 5), (i * 67) % 256, 1, (i % 7) / 7], i * Orb.size);
    }
  }

  advance(nowMs: number): Scene {
    const { snakes, points } = this.scene;
    let at = 0;
    for (let key = 0; key < SWIMMERS.length; key++) {
      const { radius, points: count, orbit, waves, speed, start } = SWIMMERS[key];
      const head = at;
      for (let i = 0; i < count; i++, at += Point.size) {
        const angle =
          start + ((speed * nowMs) / 1000 - Math.sign(speed) * i * 0.8 * radius) / orbit;
        const away = orbit + SWAY_UNITS * Math.sin(waves * angle);
        const taper = Math.max(0, 1 - (count - 1 - i) / TAPER_POINTS);
        points[at + Point.x] = away * Math.cos(angle);
        points[at + Point.y] = away * Math.sin(angle);
        points[at + Point.radius] = radius * (1 - 0.7 * taper * taper);
      }
      const heading = Math.atan2(
        points[head + Point.y] - points[head + Point.size + Point.y],
        points[head + Point.x] - points[head + Point.size + Point.x],
      );
      const snake = key * Snake.size;
      snakes[snake + Snake.key] = key;
      snakes[snake + Snake.firstPoint] = head / Point.size;
      snakes[snake + Snake.pointCount] = count;
      snakes[snake + Snake.heading] = heading;
      snakes[snake + Snake.wanted] = heading;
    }
    return this.scene;
  }
}
