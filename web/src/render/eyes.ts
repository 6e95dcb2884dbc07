// Snakes' eyes, which look where each wants to go.
import type { Roster } from "../core/events";
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { choiceIndex } from "../core/skin";
import { Batch } from "./batch";
import type { Camera } from "./camera";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import fragment from "./shaders/eyes.frag?raw";
import vertex from "./shaders/eyes.vert?raw";

export class Eyes implements Layer {
  private readonly batch: Batch;

  constructor(gpu: Gpu) {
    const fields = { aDisc: 3, aLook: 3 } as const;
    this.batch = new Batch(gpu, { vertex, fragment }, fields);
  }

  addStyles(shader: string): void {
    this.batch.mesh.extend(shader);
  }

  draw(scene: Scene, _: Camera, roster: Roster): void {
    const { batch } = this;
    const { record } = batch;
    const { header, snakes, points } = scene;
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      const point = headPoint(scene, at);
      record[0] = points[point + Point.x];
      record[1] = points[point + Point.y];
      record[2] = points[point + Point.radius];
      record[3] = snakes[at + Snake.heading];
      record[4] = snakes[at + Snake.wantedHeading];
      const skin = roster.get(snakes[at + Snake.key] | 0)?.skin;
      record[5] = skin ? choiceIndex(skin, "eyes") : 0;
      batch.quad();
    }
    batch.flush();
  }
}
