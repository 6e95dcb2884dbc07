// A ring of particles. Each is written once, and the vertex shader works out the rest of its life.
import type { Gpu } from "./gpu";
import { Mesh, recordFloats } from "./mesh";
import { type Kind, LONGEST_LIFE_SECONDS } from "./particle-kinds";
import { LEVELS } from "./quality";
import fragment from "./shaders/particle.frag?raw";
import vertex from "./shaders/particle.vert?raw";

const FIELDS = { aPath: 4, aShape: 4, aLife: 4 } as const;
const QUAD_FLOATS = 4 * recordFloats(FIELDS);
const CAPACITY = LEVELS.high.particles;

export class Particles {
  /**
   * Where `emit` starts the next one. A negative age delays it. Numbers in fields, unlike
   * arguments, are never boxed.
   */
  readonly source = { x: 0.5, y: 0.5, radius: 0.5, radians: 0.5, ageSeconds: 0.5, colour: 0 };
  /** Past this many, the oldest make way. */
  budget = CAPACITY;
  readonly mesh: Mesh;
  private readonly vertices = new Float32Array(CAPACITY * QUAD_FLOATS);
  private next = 0;
  private uploaded = 0;
  private lastLapLength = 0;
  private lapSeconds = 0;

  constructor(private readonly gpu: Gpu) {
    this.mesh = new Mesh(gpu, { vertex, fragment }, FIELDS);
  }

  emit(kind: Kind): void {
    if (this.next >= this.budget) this.startLap();
    const { vertices } = this;
    const { x, y, radius, radians, ageSeconds, colour } = this.source;
    const size = radius * (1 - kind.variety * Math.random());
    const seconds = kind.seconds * (1 - kind.variety * Math.random());
    const thrown = radius * kind.throw * (0.3 + 0.7 * Math.random());
    const dx = thrown * Math.cos(radians);
    const dy = thrown * Math.sin(radians) - radius * kind.rise;
    const spin = kind.spin * (2 * Math.random() - 1);
    const born = this.gpu.uFrame[0] - ageSeconds;
    let facing = kind.facing === "thrown" ? radians : 0;
    if (kind.facing === "any") facing = 2 * Math.PI * Math.random();

    for (let corner = 0, at = this.next++ * QUAD_FLOATS; corner < 4; corner++) {
      vertices[at++] = x;
      vertices[at++] = y;
      vertices[at++] = dx;
      vertices[at++] = dy;
      vertices[at++] = size * kind.firstSize;
      vertices[at++] = size * kind.lastSize;
      vertices[at++] = facing;
      vertices[at++] = spin;
      vertices[at++] = born;
      vertices[at++] = seconds;
      vertices[at++] = kind.shape;
      vertices[at++] = colour;
    }
  }

  /** Draws them. Call once a frame, after emitting. */
  flush(elapsedSeconds: number): void {
    this.lapSeconds += elapsedSeconds;
    // Going round as soon as the lap before has died keeps the ring, and the draw, no longer than
    // it needs to be.
    if (this.lapSeconds > LONGEST_LIFE_SECONDS) this.startLap();
    this.upload();
    this.mesh.drawQuads(Math.max(this.next, this.lastLapLength));
  }

  clear(): void {
    this.next = 0;
    this.startLap();
  }

  private startLap(): void {
    this.upload();
    this.lastLapLength = this.next;
    this.next = 0;
    this.uploaded = 0;
    this.lapSeconds = 0;
  }

  private upload(): void {
    const { next, uploaded } = this;
    this.mesh.vertices.upload(this.vertices, uploaded * QUAD_FLOATS, next * QUAD_FLOATS);
    this.uploaded = next;
  }
}
