// Snakes' bodies. Each is one ribbon along its points, which the shaders round into a tube. They
// read the core's points themselves, so all that is made here is the list of ribs to draw.
import { Buffer, BufferUsage, Geometry, type Mesh, type Shader } from "pixi.js";
import type { Roster } from "../core/events";
import { Head, ownSnake, Point, type Scene, Snake } from "../core/scene";
import type { Skin } from "../skins/skin";
import type { Camera } from "./camera";
import { FloatSheet } from "./float-sheet";
import type { Layer } from "./layer";
import { createMesh, type FrameUniforms } from "./mesh";
import { GLOWS, WHITE } from "./palette";
import fragment from "./shaders/body.frag?raw";
import vertex from "./shaders/body.vert?raw";
import { SkinSheet } from "./skin-sheet";

// As in body.vert: a vertex's number is its point's times 8, plus its rib's, plus its side.
const VERTICES_PER_POINT = 8;
const AT_POINT = 0;
const HALFWAY_BEHIND = 2;
const TAIL_CAP = 4;
const HEAD_CAP = 6;
const END_OF_RIBBON = -1;
const LOOK_FLOATS = 8;

/** The squared cosine of the bend between two points past which the outline would show a corner. */
const SMOOTH_BEND = 0.99;
/** The squared distance within which points give no direction. */
const COINCIDENT = 0.0025;
/** Past the widest glow and the widest spacing, so that a ribbon's cut end is never seen. */
const CULL_MARGIN_UNITS = 450;
/** A body kills whether or not its profile is known, so it is always drawn. */
const PLAIN: Skin = { head: WHITE, body: [WHITE], trail: "none" };

export class Bodies implements Layer {
  readonly view: Mesh<Geometry, Shader>;
  private readonly points = new FloatSheet(4);
  private readonly lookSheet = new FloatSheet(4);
  private readonly skins = new SkinSheet();
  private looks = new Float32Array();
  private indices = new Uint32Array(1);
  private indexCount = 0;
  private readonly indexBuffer = new Buffer({ data: this.indices, usage: BufferUsage.INDEX });

  constructor(frame: FrameUniforms) {
    const { points, lookSheet, skins, indexBuffer } = this;
    const sheets = { uPoints: points.source, uLooks: lookSheet.source, uSkins: skins.source };
    const geometry = new Geometry({ indexBuffer, topology: "triangle-strip" });
    this.view = createMesh({ vertex, fragment, resources: { frame, ...sheets } }, geometry);
  }

  update(scene: Scene, camera: Camera, roster: Roster): void {
    const snakeCount = scene.head[Head.snakeCount];
    const pointCount = scene.head[Head.pointCount];
    const mostIndices = pointCount * VERTICES_PER_POINT;
    if (mostIndices > this.indices.length) this.indices = new Uint32Array(2 * mostIndices);
    if (snakeCount * LOOK_FLOATS > this.looks.length) {
      this.looks = new Float32Array(2 * snakeCount * LOOK_FLOATS);
    }

    this.indexCount = 0;
    const own = ownSnake(scene);
    for (let at = 0; at < snakeCount * Snake.size; at += Snake.size) {
      this.dress(scene.snakes, at, roster.get(scene.snakes[at + Snake.key] | 0)?.skin ?? PLAIN);
      if (at !== own) this.addRibs(scene, at, camera);
    }
    if (own >= 0) this.addRibs(scene, own, camera);

    this.view.visible = this.indexCount > 0;
    if (!this.view.visible) return;
    this.skins.flush();
    this.lookSheet.load(this.looks, snakeCount * LOOK_FLOATS);
    this.points.load(scene.points, pointCount * Point.size);
    this.view.geometry.indexCount = this.indexCount;
    this.indexBuffer.setDataWithSize(this.indices, this.indexCount, true);
  }

  private dress(snakes: Float32Array, snake: number, skin: Skin): void {
    const { looks } = this;
    const nth = snake / Snake.size;
    let at = nth * LOOK_FLOATS;
    looks[at++] = snakes[snake + Snake.firstPoint];
    looks[at++] = snakes[snake + Snake.pointCount];
    looks[at++] = this.skins.place(nth, skin);
    looks[at++] = skin.body.length;
    looks[at++] = snakes[snake + Snake.boost];
    looks[at++] = snakes[snake + Snake.shieldSeconds];
    looks[at] = GLOWS[skin.head];
  }

  // From the tail to the head, so that a snake that crosses itself passes over.
  private addRibs({ snakes, points }: Scene, snake: number, camera: Camera): void {
    const head = snakes[snake + Snake.firstPoint] | 0;
    const tail = head + (snakes[snake + Snake.pointCount] | 0) - 1;
    const { x, y } = camera;
    const reachX = camera.halfWidth + CULL_MARGIN_UNITS;
    const reachY = camera.halfHeight + CULL_MARGIN_UNITS;
    let last = END_OF_RIBBON;
    let lastDx = 0;
    let lastDy = 0;
    for (let point = tail; point >= head; point--) {
      const at = point * Point.size;
      if (
        Math.abs(points[at + Point.x] - x) > reachX ||
        Math.abs(points[at + Point.y] - y) > reachY
      ) {
        if (last !== END_OF_RIBBON) this.indices[this.indexCount++] = END_OF_RIBBON;
        last = END_OF_RIBBON;
        continue;
      }
      const before = point > head ? at - Point.size : at;
      const behind = point < tail ? at + Point.size : at;
      const dx = points[before + Point.x] - points[behind + Point.x];
      const dy = points[before + Point.y] - points[behind + Point.y];
      const span = dx * dx + dy * dy;
      if (span < COINCIDENT) continue;

      const bend = dx * lastDx + dy * lastDy;
      const sharp = bend * bend < SMOOTH_BEND * span * (lastDx * lastDx + lastDy * lastDy);
      if (last === END_OF_RIBBON) this.addRib(point, TAIL_CAP);
      else if (sharp && bend > 0 && last === point + 1) this.addRib(point, HALFWAY_BEHIND);
      this.addRib(point, AT_POINT);
      last = point;
      lastDx = dx;
      lastDy = dy;
    }
    if (last === END_OF_RIBBON) return;
    this.addRib(last, HEAD_CAP);
    this.indices[this.indexCount++] = END_OF_RIBBON;
  }

  private addRib(point: number, rib: number): void {
    const left = point * VERTICES_PER_POINT + rib;
    this.indices[this.indexCount++] = left;
    this.indices[this.indexCount++] = left + 1;
  }
}
