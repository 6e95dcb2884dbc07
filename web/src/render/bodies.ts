// Snakes' bodies. Each is one ribbon along its points, which the shader rounds into a tube.
import type { Container } from "pixi.js";
import type { Roster } from "../core/events";
import { Head, headPoint, ownSnake, Point, type Scene, Snake } from "../core/scene";
import type { Skin } from "../skins/skin";
import { Batch } from "./batch";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import { GLOWS, WHITE } from "./palette";
import fragment from "./shaders/body.frag?raw";
import vertex from "./shaders/body.vert?raw";
import { SkinSheet } from "./skin-sheet";

const FIELDS = { aSpine: 4, aShape: 3, aLook: 3, aSkin: 2 } as const;

// Offsets into a record. Those before BOOST change along the body.
const X = 0;
const Y = 1;
const AHEAD_X = 2;
const AHEAD_Y = 3;
const RADIUS = 4;
const ALONG = 5;
const CURVATURE = 6;
const BOOST = 7;
const SHIELD = 8;
const GLOW = 9;
const SHEET_ROW = 10;
const PATTERN_LENGTH = 11;

/** The cosine of the bend between two points past which the outline would show a corner. */
const SMOOTH_BEND = 0.995;
/** Points closer than this give no direction. */
const COINCIDENT_UNITS = 0.05;
/** Past the widest glow and the widest spacing, so that a ribbon's cut end is never seen. */
const CULL_MARGIN_UNITS = 450;
/** A body kills whether or not its profile is known, so it is always drawn. */
const PLAIN: Skin = { head: WHITE, body: [WHITE], trail: "none" };

export class Bodies implements Layer {
  readonly view: Container;
  private readonly batch: Batch;
  private readonly skins = new SkinSheet();
  private readonly next = new Float32Array(BOOST);

  constructor(frame: FrameUniforms) {
    const resources = { frame, uSkins: this.skins.source };
    this.batch = new Batch({ vertex, fragment, fields: FIELDS, resources });
    this.view = this.batch.mesh;
  }

  update(scene: Scene, camera: Camera, roster: Roster): void {
    const own = ownSnake(scene);
    for (let at = 0; at < scene.head[Head.snakeCount] * Snake.size; at += Snake.size) {
      if (at !== own) this.addSnake(scene, at, camera, roster);
    }
    if (own >= 0) this.addSnake(scene, own, camera, roster);
    this.skins.flush();
    this.batch.flush();
  }

  // From the tail to the head, so that a snake that crosses itself passes over.
  private addSnake(scene: Scene, snake: number, camera: Camera, roster: Roster): void {
    const { snakes, points } = scene;
    const { batch, next } = this;
    const { record } = batch;
    const skin = roster.get(snakes[snake + Snake.key] | 0)?.skin ?? PLAIN;
    record[BOOST] = snakes[snake + Snake.boost];
    record[SHIELD] = snakes[snake + Snake.shieldSeconds];
    record[GLOW] = GLOWS[skin.head];
    record[SHEET_ROW] = this.skins.place(snake / Snake.size, skin);
    record[PATTERN_LENGTH] = skin.body.length;

    const head = headPoint(scene, snake);
    const tail = head + ((snakes[snake + Snake.pointCount] | 0) - 1) * Point.size;
    let begun = false;
    for (let at = tail; at >= head; at -= Point.size) {
      next[X] = points[at + Point.x];
      next[Y] = points[at + Point.y];
      if (!camera.sees(next[X], next[Y], CULL_MARGIN_UNITS)) {
        begun = false;
        continue;
      }
      const before = Math.max(at - Point.size, head);
      const behind = Math.min(at + Point.size, tail);
      const dx = points[before + Point.x] - points[behind + Point.x];
      const dy = points[before + Point.y] - points[behind + Point.y];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (length < COINCIDENT_UNITS) continue;
      next[AHEAD_X] = dx / length;
      next[AHEAD_Y] = dy / length;
      next[RADIUS] = points[at + Point.radius];
      next[ALONG] = (at - head) / Point.size;
      const stepX = points[before + Point.x] - next[X];
      const stepY = points[before + Point.y] - next[Y];
      next[CURVATURE] = (8 * (dx * stepY - dy * stepX)) / (length * length * length);

      if (begun) this.roundBend();
      for (let i = 0; i < next.length; i++) record[i] = next[i];
      if (!begun) batch.rib(-1, false);
      batch.rib(0, true);
      begun = true;
    }
    if (begun) batch.rib(1, true);
  }

  /** In a sharp bend, adds a rib on the curve halfway from the last rib to the next. */
  private roundBend(): void {
    const { batch, next } = this;
    const { record } = batch;
    const bend = record[AHEAD_X] * next[AHEAD_X] + record[AHEAD_Y] * next[AHEAD_Y];
    if (bend > SMOOTH_BEND || bend < 0) return;

    const dx = next[X] - record[X];
    const dy = next[Y] - record[Y];
    const bulge = Math.sqrt(dx * dx + dy * dy) / 8;
    record[X] += dx / 2 + (record[AHEAD_X] - next[AHEAD_X]) * bulge;
    record[Y] += dy / 2 + (record[AHEAD_Y] - next[AHEAD_Y]) * bulge;
    const sumLength = Math.sqrt(2 + 2 * bend);
    record[AHEAD_X] = (record[AHEAD_X] + next[AHEAD_X]) / sumLength;
    record[AHEAD_Y] = (record[AHEAD_Y] + next[AHEAD_Y]) / sumLength;
    for (let i = RADIUS; i < next.length; i++) record[i] = (record[i] + next[i]) / 2;
    batch.rib(0, true);
  }
}
