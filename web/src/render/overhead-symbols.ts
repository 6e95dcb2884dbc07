// The symbols that lie over everything: each snake's powers, and the pointer towards a zone.
import { POWERS, ZONE_KINDS } from "@wasm/constants";
import type { Roster } from "../core/events";
import { POWER_LOOKS } from "../core/powers";
import { Header, headPoint, Point, type Scene, Snake, Zone } from "../core/scene";
import { zoneRgb } from "../core/zones";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import { CELL_HEIGHT_PX } from "./name-atlas";
import { labelUnitsPerPx, nameFoot, OWN_LABEL_OPACITY } from "./names";
import { Backing, Glyph, type Symbols } from "./symbols";
import { beyondZone } from "./zones";

const DIAL_RADIUS_PX = 13;
const DIAL_STEP_PX = 28;
const POINTER_RADIUS_PX = 30;
/** The pointer's track is an ellipse of these shares of the screen, clear of the HUD's corners. */
const [TRACK_WIDTH, TRACK_HEIGHT] = [0.8, 0.6];
const POINTER_FADE_UNITS = 60;

export class OverheadSymbols implements Layer {
  constructor(private readonly symbols: Symbols) {}

  draw(scene: Scene, camera: Camera, roster: Roster): void {
    const { header } = scene;
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      this.addDials(scene, at, camera, roster);
    }
    if (header[Header.ownKey] >= 0 && !header[Header.inKillCam]) {
      for (let at = 0; at < header[Header.zoneCount] * Zone.size; at += Zone.size) {
        this.addPointer(scene, at, camera);
      }
    }
    this.symbols.flush();
  }

  /** In a row above the name. */
  private addDials(scene: Scene, snake: number, camera: Camera, roster: Roster): void {
    const { header, snakes, points } = scene;
    let count = 0;
    for (let power = 0; power < POWERS.length; power++) {
      if (snakes[snake + Snake.powerSeconds + power] > 0) count++;
    }
    if (count === 0) return;

    const unitsPerPx = labelUnitsPerPx(camera);
    const step = DIAL_STEP_PX * unitsPerPx;
    let x = points[headPoint(scene, snake) + Point.x] - (step * (count - 1)) / 2;
    for (let power = 0; power < POWERS.length; power++) {
      if (snakes[snake + Snake.powerSeconds + power] <= 0) continue;
      const next = this.symbols.begin(power, Backing.dial, POWER_LOOKS[POWERS[power]].rgb);
      next.x = x;
      next.y =
        nameFoot(scene, snake, camera, roster) - (CELL_HEIGHT_PX + DIAL_RADIUS_PX) * unitsPerPx;
      next.radius = DIAL_RADIUS_PX * unitsPerPx;
      next.share = snakes[snake + Snake.powerShares + power];
      if (snakes[snake + Snake.key] === header[Header.ownKey]) next.opacity = OWN_LABEL_OPACITY;
      this.symbols.add();
      x += step;
    }
  }

  private addPointer({ zones }: Scene, zone: number, camera: Camera): void {
    const outside = beyondZone(zones, zone, camera.x, camera.y);
    if (outside <= 0 || ZONE_KINDS[zones[zone + Zone.kind]] === "upcoming") return;
    const across = zones[zone + Zone.x] - camera.x;
    const down = zones[zone + Zone.y] - camera.y;
    const tracks = Math.sqrt(
      (across / (TRACK_WIDTH * camera.halfWidth)) ** 2 +
        (down / (TRACK_HEIGHT * camera.halfHeight)) ** 2,
    );
    // Nearer than its track, it rests on the zone's edge, so that it never points past the zone.
    const radius = POINTER_RADIUS_PX * labelUnitsPerPx(camera);
    const toEdge = (outside - radius) / Math.sqrt(across * across + down * down);
    const way = Math.min(1 / tracks, toEdge);
    const next = this.symbols.begin(Glyph.arrow, Backing.none, zoneRgb(zones, zone));
    next.x = camera.x + across * way;
    next.y = camera.y + down * way;
    next.radius = radius;
    next.radians = Math.atan2(down, across);
    // It is gone before it would cover the head.
    next.opacity = Math.min((outside - 2 * radius) / POINTER_FADE_UNITS, 1);
    if (next.opacity > 0) this.symbols.add();
  }
}
