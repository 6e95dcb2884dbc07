// The layers for zones and powers. The stage fetches them when a scene first has either.
import { GroundSymbols } from "./ground-symbols";
import { OverheadSymbols } from "./overhead-symbols";
import type { Layers } from "./stage-layers";
import { createGlyphAtlas, Symbols } from "./symbols";
import { Zones } from "./zones";

export function addLayers({ gpu, all, effects, bodies }: Layers): void {
  const symbols = new Symbols(gpu, createGlyphAtlas(gpu));
  all.splice(all.indexOf(effects), 0, new Zones(gpu));
  all.splice(all.indexOf(bodies), 0, new GroundSymbols(symbols));
  all.push(new OverheadSymbols(symbols));
}
