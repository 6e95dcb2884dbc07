// Snakes' bodies. Each is one ribbon along its points, which the shaders round into a tube. They
// read the core's points themselves, so all that is made here is the list of ribs to draw.
import type { Roster } from "../core/events";
import { GLOWS, WHITE } from "../core/palette";
import { Header, ownSnake, Point, type Scene, Snake } from "../core/scene";
import type { Skin } from "../core/skin";
import type { Camera } from "./camera";
import { DataTexture } from "./data-texture";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import { Mesh } from "./mesh";
import { layoutDefines } from "./program";
import fragment from "./shaders/body.frag?raw";
import bodyShader from "./shaders/body.vert?raw";
import { SkinAtlas } from "./skin-atlas";

// As in body.vert: a vertex's number is its point's times 8, plus its rib's, plus its side.
const VERTICES_PER_POINT = 8;
const AT_POINT = 0;
const HALFWAY_BEHIND = 2;
const TAIL_CAP = 4;
const HEAD_CAP = 6;
const END_OF_RIBBON = -1;
const INDICES_PER_POINT = 4;
/** Its points', and for each of them at most a head's cap and an end. */
const MOST_INDICES_PER_POINT = INDICES_PER_POINT + 3;
const LOOK_FLOATS = 8;

/** Points closer than this along both axes give no direction. */
const COINCIDENT_UNITS = 0.05;
/** A body kills whether or not its profile is known, so it is always drawn. */
const PLAIN: Skin = { head: WHITE, body: [WHITE], trail: "none" };

export class Bodies implements Layer {
  private readonly points: DataTexture;
  private readonly lookTexture: DataTexture;
  private readonly skins: SkinAtlas;
  private readonly mesh: Mesh;
  private looks = new Float32Array();
  private indices = new Uint32Array();
  private indexCount = 0;
  private pointCapacity = 0;

  constructor(gpu: Gpu) {
    this.points = new DataTexture(gpu, Point.size);
    this.lookTexture = new DataTexture(gpu, 4);
    this.skins = new SkinAtlas(gpu);
    const textures = { uPoints: this.points, uLooks: this.lookTexture, uSkins: this.skins.texture };
    const vertex = layoutDefines("POINT", Point) + bodyShader;
    this.mesh = new Mesh(gpu, { vertex, fragment, textures });
  }

  addMarkings(shader: string): void {
    this.mesh.extend(shader);
  }

  draw(scene: Scene, _: Camera, roster: Roster): void {
    const snakeCount = scene.header[Header.snakeCount];
    const pointCount = scene.header[Header.pointCount];
    if (pointCount > this.pointCapacity) this.makeRoom(2 * pointCount);
    if (snakeCount * LOOK_FLOATS > this.looks.length) {
      this.looks = new Float32Array(2 * snakeCount * LOOK_FLOATS);
    }

    this.indexCount = 0;
    const own = ownSnake(scene);
    for (let at = 0; at < snakeCount * Snake.size; at += Snake.size) {
      if (at !== own) this.addSnake(scene, at, roster);
    }
    if (own >= 0) this.addSnake(scene, own, roster);

    if (this.indexCount === 0) return;
    this.skins.flush();
    this.lookTexture.load(this.looks, snakeCount * LOOK_FLOATS);
    this.points.load(scene.points, pointCount * Point.size);
    this.mesh.drawStrips(this.indices, this.indexCount);
  }

  /** The end of `indices` holds the ribs of every point, last point first, to copy runs from. */
  private makeRoom(points: number): void {
    this.pointCapacity = points;
    this.indices = new Uint32Array(points * (MOST_INDICES_PER_POINT + INDICES_PER_POINT));
    for (let point = 0; point < points; point++) {
      const at = this.indices.length - (point + 1) * INDICES_PER_POINT;
      this.setRib(at, point, HALFWAY_BEHIND);
      this.setRib(at + 2, point, AT_POINT);
    }
  }

  private addSnake({ snakes, points }: Scene, snake: number, roster: Roster): void {
    const { indices, looks } = this;
    const head = snakes[snake + Snake.firstPoint] | 0;
    let tail = head + (snakes[snake + Snake.pointCount] | 0) - 1;
    // A segment that has just grown starts where the one ahead of it is.
    while (tail > head && coincide(points, tail, tail - 1)) tail--;

    // From the tail to the head, so that a snake that crosses itself passes over.
    const start = this.indexCount;
    const end = start + (tail - head + 1) * INDICES_PER_POINT;
    const from = indices.length - (tail + 1) * INDICES_PER_POINT;
    indices.copyWithin(start, from, from + end - start);
    this.setRib(start, tail, TAIL_CAP);
    this.setRib(end, head, HEAD_CAP);
    indices[end + 2] = END_OF_RIBBON;
    this.indexCount = end + 3;

    const skin = roster.get(snakes[snake + Snake.key] | 0)?.skin ?? PLAIN;
    const nth = snake / Snake.size;
    let at = nth * LOOK_FLOATS;
    looks[at++] = head;
    looks[at++] = tail;
    looks[at++] = this.skins.place(nth, skin);
    looks[at++] = skin.body.length;
    looks[at++] = snakes[snake + Snake.boost];
    looks[at++] = snakes[snake + Snake.shieldSeconds];
    looks[at++] = GLOWS[skin.head];
    looks[at] = snakes[snake + Snake.frozen];
  }

  private setRib(at: number, point: number, rib: number): void {
    this.indices[at] = point * VERTICES_PER_POINT + rib;
    this.indices[at + 1] = this.indices[at] + 1;
  }
}

function coincide(points: Float32Array, one: number, other: number): boolean {
  const dx = points[one * Point.size + Point.x] - points[other * Point.size + Point.x];
  const dy = points[one * Point.size + Point.y] - points[other * Point.size + Point.y];
  return Math.abs(dx) < COINCIDENT_UNITS && Math.abs(dy) < COINCIDENT_UNITS;
}
