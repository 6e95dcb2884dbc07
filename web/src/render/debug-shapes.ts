// Outlines of what the rules see: chunks, the window of them that is held, and the hit shapes.
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { Batch } from "./batch";
import type { Camera } from "./camera";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import fragment from "./shaders/outline.frag?raw";
import vertex from "./shaders/outline.vert?raw";

const GRID = 0x4a5f9e;
const WINDOW = 0xffd465;
const BODY = 0xffffff;
const HEAD = 0xff2d55;

export class DebugShapes implements Layer {
  shown = false;
  private readonly batch: Batch;

  constructor(gpu: Gpu) {
    const fields = { aEnds: 4, aLook: 2 } as const;
    this.batch = new Batch(gpu, { vertex, fragment }, fields);
  }

  draw(scene: Scene, camera: Camera): void {
    if (this.shown) {
      this.addChunks(scene.header, camera);
      for (let at = 0; at < scene.header[Header.snakeCount] * Snake.size; at += Snake.size) {
        this.addHitShapes(scene, at);
      }
    }
    this.batch.flush();
  }

  private addChunks(head: Float32Array, { x, y, halfWidth, halfHeight }: Camera): void {
    const size = head[Header.chunkSize];
    this.setStyle(0, GRID);
    for (let at = Math.ceil((x - halfWidth) / size) * size; at < x + halfWidth; at += size) {
      this.capsule(at, y - halfHeight, at, y + halfHeight);
    }
    for (let at = Math.ceil((y - halfHeight) / size) * size; at < y + halfHeight; at += size) {
      this.capsule(x - halfWidth, at, x + halfWidth, at);
    }
    // The window reaches past the screen, so it is shown by a mark in each of its chunks.
    this.setStyle(size / 40, WINDOW);
    for (let cx = head[Header.windowLeft] + size / 2; cx < head[Header.windowRight]; cx += size) {
      for (let cy = head[Header.windowTop] + size / 2; cy < head[Header.windowBottom]; cy += size) {
        this.capsule(cx, cy, cx, cy);
      }
    }
  }

  private addHitShapes(scene: Scene, snake: number): void {
    const { points } = scene;
    const head = headPoint(scene, snake);
    const tail = head + (scene.snakes[snake + Snake.pointCount] - 1) * Point.size;
    for (let at = tail; at >= head; at -= Point.size) {
      const to = Math.max(at - Point.size, head);
      this.setStyle(points[at + Point.radius], at === head ? HEAD : BODY);
      this.capsule(
        points[at + Point.x],
        points[at + Point.y],
        points[to + Point.x],
        points[to + Point.y],
      );
    }
  }

  private setStyle(radius: number, colour: number): void {
    this.batch.record[4] = radius;
    this.batch.record[5] = colour;
  }

  private capsule(fromX: number, fromY: number, toX: number, toY: number): void {
    const { record } = this.batch;
    record[0] = fromX;
    record[1] = fromY;
    record[2] = toX;
    record[3] = toY;
    this.batch.quad();
  }
}
