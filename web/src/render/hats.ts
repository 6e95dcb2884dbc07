// Hats. Each is drawn whole under the food and the bodies, so that it hides neither, and then
// again where it lies on its own wearer.
import type { Roster } from "../core/events";
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { choiceIndex, SKIN_PARTS } from "../core/skin";
import { Batch } from "./batch";
import { canvasTexture } from "./canvas-texture";
import type { Gpu } from "./gpu";
import { HAT_PAINTERS, PICTURE_SIZE, paintBlades } from "./hat-pictures";
import type { Layer } from "./layer";
import { layoutDefines } from "./program";
import fragment from "./shaders/hat.frag?raw";
import hatShader from "./shaders/hat.vert?raw";

/** A hat's cell is its place in the list. That of "none" holds the blades, as in hat.vert. */
const BLADES_CELL = 0;
const ATLAS_SIDE = Math.ceil(Math.sqrt(SKIN_PARTS.hat.length));
const CELL_PX = 256;
/** The points down the neck that a hat can reach. */
const NECK_POINTS = [2, 4];

function paintAtlas(pen: CanvasRenderingContext2D): void {
  for (const [cell, hat] of SKIN_PARTS.hat.entries()) {
    pen.save();
    pen.translate(CELL_PX * (cell % ATLAS_SIDE), CELL_PX * Math.floor(cell / ATLAS_SIDE));
    pen.scale(CELL_PX / PICTURE_SIZE, CELL_PX / PICTURE_SIZE);
    if (hat === "none") paintBlades(pen);
    else HAT_PAINTERS[hat](pen);
    pen.restore();
  }
}

export class Hats {
  readonly whole: Layer = { draw: (scene, _, roster) => this.draw(scene, roster, false) };
  readonly onWearers: Layer = { draw: (scene, _, roster) => this.draw(scene, roster, true) };
  private readonly batch: Batch;

  constructor(gpu: Gpu) {
    const uHats = canvasTexture(gpu, ATLAS_SIDE * CELL_PX, ATLAS_SIDE * CELL_PX, paintAtlas);
    const vertex = layoutDefines("ATLAS", { side: ATLAS_SIDE }) + hatShader;
    const fields = { aHead: 4, aNeck: 4, aLook: 3 } as const;
    this.batch = new Batch(gpu, { vertex, fragment, textures: { uHats } }, fields);
  }

  private draw(scene: Scene, roster: Roster, onWearer: boolean): void {
    const { header, snakes, points } = scene;
    const { record } = this.batch;
    record[10] = onWearer ? 1 : 0;
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      const skin = roster.get(snakes[at + Snake.key] | 0)?.skin;
      const cell = skin ? choiceIndex(skin, "hat") : 0;
      if (cell === 0 || snakes[at + Snake.key] === header[Header.leaderKey]) continue;
      const head = headPoint(scene, at);
      record[0] = points[head + Point.x];
      record[1] = points[head + Point.y];
      record[2] = points[head + Point.radius];
      record[3] = snakes[at + Snake.heading];
      for (let i = 0; i < NECK_POINTS.length; i++) {
        const neck =
          head + Math.min(NECK_POINTS[i], snakes[at + Snake.pointCount] - 1) * Point.size;
        record[4 + 2 * i] = points[neck + Point.x];
        record[5 + 2 * i] = points[neck + Point.y];
      }
      this.add(cell);
      if (skin?.hat === "propeller") this.add(BLADES_CELL);
    }
    this.batch.flush();
  }

  private add(cell: number): void {
    const { batch } = this;
    batch.record[8] = cell % ATLAS_SIDE;
    batch.record[9] = Math.floor(cell / ATLAS_SIDE);
    batch.quad();
  }
}
