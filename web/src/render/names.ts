// Names above heads.
import type { Container } from "pixi.js";
import type { Roster } from "../core/events";
import { Head, headPoint, Point, type Scene, Snake } from "../core/scene";
import type { Camera } from "./camera";
import { crownHeight } from "./crown";
import type { Layer } from "./layer";
import type { FrameUniforms } from "./mesh";
import { CELL_HEIGHT_PX, CELL_WIDTH_PX, COLUMNS, NameSheet, ROWS } from "./name-sheet";
import { Placards } from "./placards";

const SMALL_SCREEN_PX = 500;

export class Names implements Layer {
  readonly view: Container;
  shown = false;
  private readonly sheet = new NameSheet();
  private readonly placards: Placards;
  private frame = 0;

  constructor(frame: FrameUniforms) {
    this.placards = new Placards(frame, this.sheet.source);
    this.placards.next.patchHeight = 1 / ROWS;
    this.view = this.placards.view;
  }

  update(scene: Scene, camera: Camera, roster: Roster): void {
    this.frame++;
    if (this.shown) this.addAll(scene, camera, roster);
    this.placards.flush();
  }

  private addAll(scene: Scene, camera: Camera, roster: Roster): void {
    const { head, snakes, points } = scene;
    const { next } = this.placards;
    const small = Math.min(camera.widthPx, camera.heightPx) < SMALL_SCREEN_PX;
    const unitsPerPx = (small ? 0.8 : 1) / camera.pixelsPerUnit;
    next.height = CELL_HEIGHT_PX * unitsPerPx;
    for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
      const key = snakes[at + Snake.key];
      const profile = roster.get(key | 0);
      const point = headPoint(scene, at);
      next.x = points[point + Point.x];
      next.y = points[point + Point.y];
      if (!profile || !camera.sees(next.x, next.y, CELL_WIDTH_PX * unitsPerPx)) continue;
      const label = this.sheet.show(profile, this.frame);
      if (!label) continue;

      const radius = points[point + Point.radius];
      const crowned = key === head[Head.leaderKey];
      next.y = crowned ? head[Head.crownY] - crownHeight(head, camera) : next.y - 1.5 * radius;
      next.width = label.widthPx * unitsPerPx;
      // The player has to see what lies under their own.
      next.opacity = key === head[Head.ownKey] ? 0.7 : 1;
      next.patchLeft = label.column / COLUMNS;
      next.patchTop = label.row / ROWS;
      next.patchWidth = label.widthPx / (CELL_WIDTH_PX * COLUMNS);
      this.placards.add();
    }
  }
}
