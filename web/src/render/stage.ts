// The canvas: draws any scene, layer by layer, in one call each.
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import { Camera } from "./camera";
import { CLOCK_PERIOD_SECONDS } from "./gpu";
import { hasCosmetics, hasZonesOrPowers, LayerLoader } from "./layer-loader";
import { Governor, LEVELS, pixelRatio, type Quality } from "./quality";
import { createLayers, type Layers } from "./stage-layers";
import { Surface } from "./surface";

export interface StageOptions {
  quality: Quality | "auto";
  reducedMotion: boolean;
  debugShapes: boolean;
}

export class Stage {
  readonly camera = new Camera();
  showNames = false;
  /** Null until the first frame of a new context. */
  private layers: Layers | null = null;
  private readonly modeLayers = new LayerLoader(hasZonesOrPowers, () => import("./mode-layers"));
  private readonly cosmetics = new LayerLoader(hasCosmetics, () => import("./cosmetics"));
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

  /** Fetches markings, eyes, hats and bursts. True if the next frame can show them. */
  prepareCosmetics(): boolean {
    this.cosmetics.fetch();
    return this.cosmetics.loaded && !this.surface.lost;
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
    this.modeLayers.update(this.layers, scene, roster);
    this.cosmetics.update(this.layers, scene, roster);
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
