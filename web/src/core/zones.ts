// The colour of a zone, on the field and on the minimap.
import { ZONE_KINDS } from "@wasm/constants";
import { GLOWS } from "./palette";
import { Zone } from "./scene";

/** Pale, so that none is taken for a holder's colour. */
const UNHELD: Record<(typeof ZONE_KINDS)[number], number> = {
  target: 0xfff1c9,
  upcoming: 0xc3cfee,
  safe: 0xd6fff0,
};

/** 0xRRGGBB of the zone at that offset in the scene's zones. */
export function zoneRgb(zones: Float32Array, at: number): number {
  const colour = zones[at + Zone.colour];
  return colour < 0 ? UNHELD[ZONE_KINDS[zones[at + Zone.kind]]] : GLOWS[colour];
}
