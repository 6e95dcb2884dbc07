// What snakes give off: their trails, the sparks of a boost, and the burst of a death.
import type { Profile, Roster } from "../core/events";
import { GLOWS, RING_HUES } from "../core/palette";
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import type { PartChoice } from "../core/skin";
import type { Burst } from "./bursts";
import type { Camera } from "./camera";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import {
  FLASH,
  type Kind,
  LONGEST_LIFE_SECONDS,
  RIBBON,
  SHOCKWAVE,
  SHRAPNEL,
  STREAK,
  TRAIL_EMITTERS,
  type TrailEmitter,
} from "./particle-kinds";
import { Particles } from "./particles";

const STREAKS_PER_POINT_SECOND = 4;
const FLANK_RADIUS_UNITS = 14;
const MARGIN_UNITS = 200;
/** A tail that is farther than this from where it was has jumped there. */
const LONGEST_STRIDE_UNITS = 400;
/** The rest of the budget is kept for bursts. */
const STEADY_SHARE = 0.75;
/** The share of the usual particles that is emitted under reduced motion. */
const REDUCED_MOTION_SHARE = 0.6;

/** Where a tail was, and how much of its next particle is due. */
interface TailState {
  x: number;
  y: number;
  due: number;
}

type Bursts = Partial<Record<PartChoice<"burst">, Burst>>;

const plainBurst: Burst = (particles, nth, share) => {
  particles.emit(nth === 0 ? SHOCKWAVE : FLASH);
  for (let pieces = nth === 0 ? 14 : 2 * share; pieces > Math.random(); pieces--) {
    particles.source.radians = 2 * Math.PI * Math.random();
    particles.emit(SHRAPNEL);
  }
};

export class Effects implements Layer {
  reducedMotion = false;
  /** Since the frame before. */
  elapsedSeconds = 0;
  private readonly particles: Particles;
  private bursts: Bursts = {};
  private tails = new WeakMap<Profile, TailState>();
  /** A snake is gone from the scene by the time its death is told, so the last scene is kept. */
  private readonly last: Scene = {
    header: new Float32Array(Header.size),
    snakes: new Float32Array(),
    points: new Float32Array(),
    orbs: new Float32Array(),
    zones: new Float32Array(),
    powerUps: new Float32Array(),
  };
  private roster: Roster = new Map();
  /** In a crowd every snake emits the same share of what it would, rather than some none. */
  private share = 1;
  private wanted = 0;
  private wantedPerSecond = 0;

  constructor(
    gpu: Gpu,
    private readonly camera: Camera,
  ) {
    this.particles = new Particles(gpu);
  }

  set budget(particles: number) {
    this.particles.budget = particles;
  }

  /** `shader` draws their shapes. */
  addBursts(bursts: Bursts, shader: string): void {
    this.bursts = bursts;
    this.particles.mesh.extend(shader);
  }

  draw(scene: Scene, _: Camera, roster: Roster): void {
    if (this.elapsedSeconds > LONGEST_LIFE_SECONDS) {
      this.clear();
      this.elapsedSeconds = 0;
    }
    this.remember(scene, roster);
    const { snakes } = scene;
    for (let at = 0; at < scene.header[Header.snakeCount] * Snake.size; at += Snake.size) {
      const profile = roster.get(snakes[at + Snake.key] | 0);
      if (!profile) continue;
      const emitter = TRAIL_EMITTERS[profile.skin.trail];
      if (emitter) {
        this.emitFromTail(at, profile, emitter);
        this.emitAlongBody(at, emitter.alongBody, emitter.perPointSecond, null);
      }
      const boost = snakes[at + Snake.boost];
      if (boost > 0.3 && !this.reducedMotion)
        this.emitAlongBody(at, STREAK, STREAKS_PER_POINT_SECOND, profile);
    }
    this.particles.flush(this.elapsedSeconds);
    this.updateShare();
  }

  burst(key: number): void {
    const { last, particles } = this;
    const skin = this.roster.get(key)?.skin;
    if (!skin || this.reducedMotion) return;
    const emit = this.bursts[skin.burst ?? "plain"] ?? plainBurst;
    for (let snake = 0; snake < last.header[Header.snakeCount] * Snake.size; snake += Snake.size) {
      if (last.snakes[snake + Snake.key] !== key) continue;
      for (let i = last.snakes[snake + Snake.pointCount] - 1; i >= 0; i--) {
        if (!this.moveSource(headPoint(last, snake) + i * Point.size)) continue;
        particles.source.colour = GLOWS[i === 0 ? skin.head : skin.body[i % skin.body.length]];
        particles.source.ageSeconds = 0;
        emit(particles, i, this.share);
      }
    }
  }

  clear(): void {
    this.particles.clear();
    this.tails = new WeakMap();
    this.last.header[Header.snakeCount] = 0;
  }

  private remember({ header, snakes, points }: Scene, roster: Roster): void {
    const { last } = this;
    last.header[Header.snakeCount] = header[Header.snakeCount];
    last.snakes = copy(snakes, header[Header.snakeCount] * Snake.size, last.snakes);
    last.points = copy(points, header[Header.pointCount] * Point.size, last.points);
    this.roster = roster;
  }

  /** Spread evenly over the way that the tail has come, so that any frame rate looks the same. */
  private emitFromTail(
    snake: number,
    profile: Profile,
    { tail: kind, gapRadii }: TrailEmitter,
  ): void {
    const { last, particles } = this;
    const { source } = particles;
    const head = headPoint(last, snake);
    const seen = this.moveSource(head + (last.snakes[snake + Snake.pointCount] - 1) * Point.size);
    const { x, y } = source;
    let tail = this.tails.get(profile);
    if (!tail) {
      tail = { x, y, due: 0 };
      this.tails.set(profile, tail);
    }
    const backX = tail.x - x;
    const backY = tail.y - y;
    const stride = Math.sqrt(backX * backX + backY * backY);
    tail.x = x;
    tail.y = y;
    if (!seen || stride > LONGEST_STRIDE_UNITS) return;

    source.radius = last.points[head + Point.radius];
    const wanted = stride / (gapRadii * source.radius);
    this.wanted += wanted;
    // A ribbon with gaps would be no ribbon.
    const granted = kind === RIBBON ? wanted : wanted * this.share;
    for (tail.due += granted; tail.due >= 1; ) {
      const back = --tail.due / granted;
      source.x = x + backX * back;
      source.y = y + backY * back;
      source.ageSeconds = this.elapsedSeconds * back;
      source.radians = kind === RIBBON ? Math.atan2(backY, backX) : 2 * Math.PI * Math.random();
      source.colour = GLOWS[Math.floor(Math.random() * RING_HUES)];
      particles.emit(kind);
    }
  }

  /** Throws particles from the sides of a body: in a profile's colours, or else in any. */
  private emitAlongBody(
    snake: number,
    kind: Kind,
    perPointSecond: number,
    profile: Profile | null,
  ): void {
    const { points, snakes } = this.last;
    const { source } = this.particles;
    const count = snakes[snake + Snake.pointCount];
    const wanted = count * perPointSecond * this.elapsedSeconds;
    this.wanted += wanted;
    for (let left = Math.floor(wanted * this.share + Math.random()); left > 0; left--) {
      const nth = 1 + Math.floor(Math.random() * (count - 1));
      const at = headPoint(this.last, snake) + nth * Point.size;
      if (!this.moveSource(at)) continue;
      const backX = source.x - points[at - Point.size + Point.x];
      const backY = source.y - points[at - Point.size + Point.y];
      const side = Math.random() < 0.5 ? -1 : 1;
      const out = Math.atan2(backY, backX) + (side * Math.PI) / 2;
      source.x += source.radius * Math.cos(out);
      source.y += source.radius * Math.sin(out);
      // They grow more slowly than the snake, or a giant's would pass for part of its body.
      source.radius = Math.sqrt(source.radius * FLANK_RADIUS_UNITS);
      source.radians = kind === STREAK ? out - side : out;
      source.ageSeconds = this.elapsedSeconds * Math.random();
      const body = profile?.skin.body;
      source.colour = GLOWS[body ? body[nth % body.length] : Math.floor(Math.random() * RING_HUES)];
      this.particles.emit(kind);
    }
  }

  /** To the point at that offset. False if it is off the screen. */
  private moveSource(point: number): boolean {
    const { source } = this.particles;
    source.x = this.last.points[point + Point.x];
    source.y = this.last.points[point + Point.y];
    source.radius = this.last.points[point + Point.radius];
    return this.camera.sees(source.x, source.y, MARGIN_UNITS);
  }

  private updateShare(): void {
    // An average over about the last second.
    this.wantedPerSecond = this.wantedPerSecond * Math.exp(-this.elapsedSeconds) + this.wanted;
    this.wanted = 0;
    const affordable = (STEADY_SHARE * this.particles.budget) / LONGEST_LIFE_SECONDS;
    this.share = Math.min(
      this.reducedMotion ? REDUCED_MOTION_SHARE : 1,
      affordable / this.wantedPerSecond,
    );
  }
}

/** Gives the array that holds the copy: `to`, unless that is too short. */
function copy(from: Float32Array, length: number, to: Float32Array): Float32Array {
  const roomy = to.length >= length ? to : new Float32Array(2 * length);
  roomy.set(from.subarray(0, length));
  return roomy;
}
