// The symbols that lie under the snakes: a ring's holder, power-ups, and the auras of powers.
import { POWERS } from "@wasm/constants";
import type { Power } from "../core/events";
import { POWER_LOOKS } from "../core/powers";
import { Header, headPoint, Point, PowerUp, type Scene, Snake, Zone } from "../core/scene";
import { zoneRgb } from "../core/zones";
import type { Camera } from "./camera";
import type { Layer } from "./layer";
import { Backing, Glyph, type Symbols } from "./symbols";

const HOLDER_MARK_UNITS = 30;
const HOLDER_MARK_GAP_UNITS = 260;
/** A crate's halo reaches this many radii. */
const CRATE_REACH = 2.5;
const AURA_UNITS = 90;
/** A shield has the bubble of body.frag, and a boost its glow. */
const AURAS: Partial<Record<Power, number>> = {
  magnet: Backing.inflow,
  wide_view: Backing.outflow,
};

export class GroundSymbols implements Layer {
  constructor(private readonly symbols: Symbols) {}

  draw(scene: Scene, camera: Camera): void {
    const { header } = scene;
    for (let at = 0; at < header[Header.zoneCount] * Zone.size; at += Zone.size) {
      if (scene.zones[at + Zone.team]) this.addHolder(scene, at, camera);
    }
    for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
      this.addAuras(scene, at);
    }
    for (let at = 0; at < header[Header.powerUpCount] * PowerUp.size; at += PowerUp.size) {
      this.addPowerUp(scene, at, camera);
    }
    this.symbols.flush();
  }

  /** The team's shape all round the ring, since its middle is often out of view. */
  private addHolder({ zones }: Scene, zone: number, camera: Camera): void {
    const glyph = Glyph.teams + zones[zone + Zone.team];
    const next = this.symbols.begin(glyph, Backing.none, zoneRgb(zones, zone));
    const radius = zones[zone + Zone.halfWidth];
    const marks = Math.ceil((2 * Math.PI * radius) / HOLDER_MARK_GAP_UNITS);
    next.radius = HOLDER_MARK_UNITS;
    for (let mark = 0; mark < marks; mark++) {
      next.x = zones[zone + Zone.x] + radius * Math.cos((2 * Math.PI * mark) / marks);
      next.y = zones[zone + Zone.y] + radius * Math.sin((2 * Math.PI * mark) / marks);
      if (camera.sees(next.x, next.y, next.radius)) this.symbols.add();
    }
    next.x = zones[zone + Zone.x];
    next.y = zones[zone + Zone.y];
    next.radius = radius / 2;
    next.opacity = 0.16;
    if (camera.sees(next.x, next.y, next.radius)) this.symbols.add();
  }

  private addAuras(scene: Scene, snake: number): void {
    for (let power = 0; power < POWERS.length; power++) {
      const seconds = scene.snakes[snake + Snake.powerSeconds + power];
      const aura = seconds > 0 && AURAS[POWERS[power]];
      if (!aura) continue;
      const head = headPoint(scene, snake);
      const next = this.symbols.begin(Glyph.none, aura, POWER_LOOKS[POWERS[power]].rgb);
      next.x = scene.points[head + Point.x];
      next.y = scene.points[head + Point.y];
      next.radius = scene.points[head + Point.radius] + AURA_UNITS;
      next.opacity = Math.min(seconds, 1);
      this.symbols.add();
    }
  }

  private addPowerUp({ powerUps }: Scene, at: number, camera: Camera): void {
    const power = powerUps[at + PowerUp.power] | 0;
    const next = this.symbols.begin(power, Backing.crate, POWER_LOOKS[POWERS[power]].rgb);
    next.x = powerUps[at + PowerUp.x];
    next.y = powerUps[at + PowerUp.y];
    next.radius = powerUps[at + PowerUp.radius];
    next.opacity = powerUps[at + PowerUp.alpha];
    if (camera.sees(next.x, next.y, CRATE_REACH * next.radius)) this.symbols.add();
  }
}
