// The layers that every picture has, in the order of their drawing.
import { Bodies } from "./bodies";
import type { Camera } from "./camera";
import { Crown } from "./crown";
import { DebugShapes } from "./debug-shapes";
import { Effects } from "./effects";
import { Eyes } from "./eyes";
import { Floor } from "./floor";
import { FrozenMarkers } from "./frozen-markers";
import { createGpu } from "./gpu";
import type { Layer } from "./layer";
import { Names } from "./names";
import { Orbs } from "./orbs";

/** All that is on the GPU. A new context gets a new set, since 2D canvases may be lost with it. */
export function createLayers(gl: WebGL2RenderingContext, camera: Camera) {
  const gpu = createGpu(gl);
  const effects = new Effects(gpu, camera);
  const debugShapes = new DebugShapes(gpu);
  const names = new Names(gpu);
  const bodies = new Bodies(gpu);
  const eyes = new Eyes(gpu);
  // Effects lie under food and bodies, so that no trail hides what feeds or kills.
  const all: Layer[] = [
    new Floor(gpu),
    effects,
    new Orbs(gpu),
    bodies,
    eyes,
    debugShapes,
    new FrozenMarkers(gpu),
    new Crown(gpu),
    names,
  ];
  return { gpu, effects, debugShapes, names, bodies, eyes, all };
}

export type Layers = ReturnType<typeof createLayers>;
