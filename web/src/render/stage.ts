// The canvas: draws any scene, layer by layer, in one call each.
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import { Bodies } from "./bodies";
import { Camera } from "./camera";
import { Crown } from "./crown";
import { DebugShapes } from "./debug-shapes";
import { Effects } from "./effects";
import { Eyes } from "./eyes";
import { Floor } from "./floor";
import { FrozenMarkers } from "./frozen-markers";
import { CLOCK_PERIOD_SECONDS, createGpu } from "./gpu";
import type { Layer } from "./layer";
import { ModeLayerLoader } from "./mode-layer-loader";
import { Names } from "./names";
import { Orbs } from "./orbs";
import { Governor, LEVELS, pixelRatio, type Quality } from "./quality";
import { Surface } from "./surface";

export interface StageOptions {
  quality: Quality | "auto";
  reducedMotion: boolean;
  debugShapes: boolean;
}

/** All that is on the GPU. A new context gets a new set, since 2D canvases may be lost with it. */
function createLayers(gl: WebGL2RenderingContext, camera: Camera) {
  const gpu = createGpu(gl);
  const effects = new Effects(gpu, camera);
  const debugShapes = new DebugShapes(gpu);
  const names = new Names(gpu);
  const bodies = new Bodies(gpu);
  // Effects lie under food and bodies, so that no trail hides what feeds or kills.
  const all: Layer[] = [
    new Floor(gpu),
    effects,
    new Orbs(gpu),
    bodies,
    new Eyes(gpu),
    debugShapes,
    new FrozenMarkers(gpu),
    new Crown(gpu),
    names,
  ];
  return { gpu, effects, debugShapes, names, bodies, all, hasModeLayers: false };
}

type Layers = ReturnType<typeof createLayers>;

function addModeLayers(layers: Layers, create: NonNullable<ModeLayerLoader["create"]>): void {
  const { gpu, all, effects, bodies } = layers;
  const { zones, ground, overhead } = create(gpu);
  all.splice(all.indexOf(effects), 0, zones);
  all.splice(all.indexOf(bodies), 0, ground);
  all.push(overhead);
  layers.hasModeLayers = true;
}

export class Stage {
  readonly camera = new Camera();
  showNames = false;
  /** Null until the first frame of a new context. */
  private layers: Layers | null = null;
  private readonly modeLayers = new ModeLayerLoader();
  private governor = new Governor();
  private options: StageOptions = { quality: "auto", reducedMotion: false, debugShapes: false };
  /** The quality that the canvas is sized for; null once its box has changed. */
  private fitted: Quality | null = null;
  private drawnMs = 0;

  private constructor(private readonly surface: Surface) {
    try {
      this.layers = createLayers(surface.gl, this.camera);
    } catch (error) {
      // No shader links in a lost context. The first frame of the next context makes the layers.
      if (!surface.lost) throw error;
    }
    surface.listener = {
      resized: () => {
        this.fitted = null;
      },
      renewed: () => {
        this.layers = null;
        this.fitted = null;
      },
    };
  }

  /** Rejects where there is no WebGL 2. */
  static async create(canvas: HTMLCanvasElement): Promise<Stage> {
    return new Stage(new Surface(canvas));
  }

  /** Not to be kept or listened to: a copy takes its place if its context is lost for good. */
  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  /** The level in force. */
  get quality(): Quality {
    return this.options.quality === "auto" ? this.governor.quality : this.options.quality;
  }

  configure(options: StageOptions): void {
    if (options.quality !== this.options.quality) this.governor = new Governor();
    this.options = options;
  }

  fetchModeLayers(): void {
    this.modeLayers.fetch();
  }

  /** Bursts a snake of the last frame. Call it while the roster still knows the snake. */
  burst(key: number): void {
    this.layers?.effects.burst(key);
  }

  /** The next frame does not follow from the last. */
  cut(): void {
    this.layers?.effects.clear();
  }

  draw(scene: Scene, roster: Roster, nowMs: number): void {
    const { surface } = this;
    // Steering aims from the camera, and goes on without a picture.
    this.camera.follow(scene.header);
    try {
      if (surface.lost) surface.awaitContext();
      else this.render(scene, roster, nowMs);
    } catch (error) {
      // A context can be lost in the middle of a frame, and then answers every question with null.
      if (!surface.lost) throw error;
    }
  }

  private render(scene: Scene, roster: Roster, nowMs: number): void {
    const { camera, surface, options } = this;
    this.layers ??= createLayers(surface.gl, camera);
    this.modeLayers.observe(scene);
    const { create } = this.modeLayers;
    if (create && !this.layers.hasModeLayers) addModeLayers(this.layers, create);
    const { gpu, effects, debugShapes, names, all } = this.layers;
    const elapsedMs = Math.max(nowMs - this.drawnMs, 0);
    this.drawnMs = nowMs;
    if (!document.hidden) this.governor.observe(elapsedMs);
    // Resizing blanks the canvas, so it waits for a frame that repaints it.
    if (this.fitted !== this.quality) {
      this.fit();
      camera.follow(scene.header);
    }

    const { uView, uFrame } = gpu;
    uView[0] = camera.x;
    uView[1] = camera.y;
    uView[2] = camera.halfWidth;
    uView[3] = camera.halfHeight;
    uFrame[0] = (nowMs / 1000) % CLOCK_PERIOD_SECONDS;
    uFrame[1] = 1 / (camera.pixelsPerUnit * surface.pixelRatio);
    uFrame[2] = options.reducedMotion ? 0 : 1;
    uFrame[3] = LEVELS[this.quality].detailed ? 1 : 0;

    effects.budget = LEVELS[this.quality].particles;
    effects.reducedMotion = options.reducedMotion;
    effects.elapsedSeconds = elapsedMs / 1000;
    debugShapes.shown = options.debugShapes;
    names.shown = this.showNames;
    for (let i = 0; i < all.length; i++) all[i].draw(scene, camera, roster);
  }

  private fit(): void {
    const { canvas } = this.surface;
    const level = LEVELS[this.quality];
    const width = Math.max(canvas.clientWidth, 1);
    const height = Math.max(canvas.clientHeight, 1);
    this.camera.resize(width, height);
    this.surface.resize(width, height, pixelRatio(level, width * height, devicePixelRatio));
    this.fitted = this.quality;
  }
}
