// Markings, eyes, hats and bursts. The stage fetches them when a snake in view first wears any.
import { SKIN_PARTS, type SkinPart } from "../core/skin";
import { BURSTS } from "./bursts";
import { Hats } from "./hats";
import { layoutDefines } from "./program";
import burstShapes from "./shaders/burst-shapes.frag?raw";
import eyeStyles from "./shaders/eye-styles.frag?raw";
import markings from "./shaders/markings.frag?raw";
import star from "./shaders/star.frag?raw";
import type { Layers } from "./stage-layers";

/** A part's choices as GLSL macros, such as `EYES_CAT`. */
function choiceDefines(part: SkinPart): string {
  const places = SKIN_PARTS[part].map((choice, place) => [choice, place]);
  return layoutDefines(part.toUpperCase(), Object.fromEntries(places));
}

export function addLayers({ gpu, all, effects, bodies, eyes }: Layers): void {
  bodies.addMarkings(choiceDefines("markings") + star + markings);
  eyes.addStyles(choiceDefines("eyes") + star + eyeStyles);
  effects.addBursts(BURSTS, burstShapes);
  const hats = new Hats(gpu);
  all.splice(all.indexOf(effects) + 1, 0, hats.whole);
  all.splice(all.indexOf(eyes), 0, hats.onWearers);
}
