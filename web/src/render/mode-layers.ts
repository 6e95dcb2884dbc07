// The layers for zones and powers. The stage fetches them when a scene first has either.
import type { Gpu } from "./gpu";
import { GroundSymbols } from "./ground-symbols";
import type { Layer } from "./layer";
import { OverheadSymbols } from "./overhead-symbols";
import { createGlyphAtlas, Symbols } from "./symbols";
import { Zones } from "./zones";

export function createModeLayers(gpu: Gpu): Record<"zones" | "ground" | "overhead", Layer> {
  const symbols = new Symbols(gpu, createGlyphAtlas(gpu));
  return {
    zones: new Zones(gpu),
    ground: new GroundSymbols(symbols),
    overhead: new OverheadSymbols(symbols),
  };
}
