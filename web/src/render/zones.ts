// A mode's zones on the ground: rings to be in, and the place where the border will stop.
import { ZONE_KINDS } from "@wasm/constants";
import { Header, type Scene, Zone } from "../core/scene";
import { zoneRgb } from "../core/zones";
import { Batch } from "./batch";
import type { Camera } from "./camera";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import { layoutDefines } from "./program";
import zoneFragment from "./shaders/zone.frag?raw";
import zoneVertex from "./shaders/zone.vert?raw";

/** How far a zone's outline glows to each side. */
const GLOW_UNITS = 90;

/** How far a place is outside the zone at that offset. Negative inside it. */
export function beyondZone(zones: Float32Array, at: number, x: number, y: number): number {
  const across = Math.abs(x - zones[at + Zone.x]);
  const down = Math.abs(y - zones[at + Zone.y]);
  return zones[at + Zone.round]
    ? Math.sqrt(across * across + down * down) - zones[at + Zone.halfWidth]
    : Math.max(across - zones[at + Zone.halfWidth], down - zones[at + Zone.halfHeight]);
}

export class Zones implements Layer {
  private readonly batch: Batch;

  constructor(gpu: Gpu) {
    const kinds = Object.fromEntries(ZONE_KINDS.map((kind, nth) => [kind, nth]));
    const defines = layoutDefines("ZONE", { ...kinds, glow: GLOW_UNITS });
    const material = { vertex: defines + zoneVertex, fragment: defines + zoneFragment };
    this.batch = new Batch(gpu, material, { aBox: 4, aLook: 3 });
  }

  draw({ header, zones }: Scene, camera: Camera): void {
    const { batch } = this;
    const reach = Math.sqrt(camera.halfWidth ** 2 + camera.halfHeight ** 2) + GLOW_UNITS;
    for (let at = 0; at < header[Header.zoneCount] * Zone.size; at += Zone.size) {
      const kind = zones[at + Zone.kind];
      const beyond = beyondZone(zones, at, camera.x, camera.y);
      // A safe zone marks the ground outside it, and the others that inside.
      if ((ZONE_KINDS[kind] === "safe" ? -beyond : beyond) > reach) continue;
      batch.record[0] = zones[at + Zone.x];
      batch.record[1] = zones[at + Zone.y];
      batch.record[2] = zones[at + Zone.halfWidth];
      batch.record[3] = zones[at + Zone.halfHeight];
      batch.record[4] = kind;
      batch.record[5] = zones[at + Zone.round];
      batch.record[6] = zoneRgb(zones, at);
      batch.quad();
    }
    batch.flush();
  }
}
