// Names above heads.
import type { Roster } from "../core/events";
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { choiceIndex } from "../core/skin";
import { Billboards } from "./billboards";
import type { Camera } from "./camera";
import { crownHeight } from "./crown";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import { CELL_HEIGHT_PX, CELL_WIDTH_PX, COLUMNS, NameAtlas, ROWS } from "./name-atlas";

const SMALL_SCREEN_PX = 500;
/** As in hat.vert. */
const HAT_TOP_RADII = 2.55;

/** The player has to see what lies under their own. */
export const OWN_LABEL_OPACITY = 0.7;

/** The scale of what keeps its size on screen. */
export function labelUnitsPerPx(camera: Camera): number {
  const small = Math.min(camera.widthPx, camera.heightPx) < SMALL_SCREEN_PX;
  return (small ? 0.8 : 1) / camera.pixelsPerUnit;
}

/** The y on which the name of the snake at that offset stands. */
export function nameFoot(scene: Scene, snake: number, camera: Camera, roster: Roster): number {
  const { header, snakes, points } = scene;
  if (snakes[snake + Snake.key] === header[Header.leaderKey]) {
    return header[Header.crownY] - crownHeight(header, camera);
  }
  const head = headPoint(scene, snake);
  const skin = roster.get(snakes[snake + Snake.key] | 0)?.skin;
  const radii = skin && choiceIndex(skin, "hat") > 0 ? HAT_TOP_RADII : 1.5;
  return points[head + Point.y] - radii * points[head + Point.radius];
}

export class Names implements Layer {
  shown = false;
  private readonly atlas: NameAtlas;
  private readonly billboards: Billboards;
  private frame = 0;

  constructor(gpu: Gpu) {
    this.atlas = new NameAtlas(gpu);
    this.billboards = new Billboards(gpu, this.atlas.texture);
    this.billboards.next.patchHeight = 1 / ROWS;
  }

  draw(scene: Scene, camera: Camera, roster: Roster): void {
    this.frame++;
    if (this.shown) this.addAll(scene, camera, roster);
    this.billboards.flush();
  }

  private addAll(scene: Scene, camera: Camera, roster: Roster): void {
    const { header, snakes, points } = scene;
    const { next } = this.billboards;
    const unitsPerPx = labelUnitsPerPx(camera);
    next.height = CELL_HEIGHT_PX * unitsPerPx;
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      const key = snakes[at + Snake.key];
      const profile = roster.get(key | 0);
      const point = headPoint(scene, at);
      next.x = points[point + Point.x];
      next.y = points[point + Point.y];
      if (!profile || !camera.sees(next.x, next.y, CELL_WIDTH_PX * unitsPerPx)) continue;
      const label = this.atlas.show(profile, snakes[at + Snake.team] | 0, this.frame);
      if (!label) continue;

      next.y = nameFoot(scene, at, camera, roster);
      next.width = label.widthPx * unitsPerPx;
      next.opacity = key === header[Header.ownKey] ? OWN_LABEL_OPACITY : 1;
      next.patchLeft = label.column / COLUMNS;
      next.patchTop = label.row / ROWS;
      next.patchWidth = label.widthPx / (CELL_WIDTH_PX * COLUMNS);
      this.billboards.add();
    }
  }
}
