// The canvas: draws any scene, layer by layer, in one call each.
import "pixi.js/unsafe-eval";
import "pixi.js/mesh";
import { Container, Ticker, WebGLRenderer } from "pixi.js";
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import { Bodies } from "./bodies";
import { Camera } from "./camera";
import { Crown } from "./crown";
import { DebugShapes } from "./debug-shapes";
import { Effects } from "./effects";
import { Eyes } from "./eyes";
import { Floor } from "./floor";
import { Frost } from "./frost";
import type { Layer } from "./layer";
import { CLOCK_PERIOD_SECONDS, createFrameUniforms } from "./mesh";
import { Names } from "./names";
import { Orbs } from "./orbs";
import { Governor, LEVELS, pixelRatio, type Quality } from "./quality";

export interface StageOptions {
  quality: Quality | "auto";
  reducedMotion: boolean;
  debugShapes: boolean;
}

export class Stage {
  readonly camera = new Camera();
  private readonly root = new Container();
  private readonly frame = createFrameUniforms();
  private readonly effects = new Effects(this.frame, this.camera);
  private readonly debugShapes = new DebugShapes(this.frame);
  private readonly names = new Names(this.frame);
  private readonly layers: Layer[];
  private governor = new Governor();
  private chosen: StageOptions["quality"] = "auto";
  /** The quality that the canvas is sized for; null once its box has changed. */
  private fitted: Quality | null = null;
  private drawnMs = 0;

  private constructor(private readonly renderer: WebGLRenderer) {
    const { frame } = this;
    // Effects lie under food and bodies, so that no trail hides what feeds or kills.
    this.layers = [
      new Floor(frame),
      this.effects,
      new Orbs(frame),
      new Bodies(frame),
      new Eyes(frame),
      this.debugShapes,
      new Frost(frame),
      new Crown(frame),
      this.names,
    ];
    for (const layer of this.layers) this.root.addChild(layer.view);
    new ResizeObserver(() => {
      this.fitted = null;
    }).observe(renderer.canvas);
  }

  /** Rejects where there is no WebGL 2. */
  static async create(canvas: HTMLCanvasElement): Promise<Stage> {
    const renderer = new WebGLRenderer();
    await renderer.init({
      canvas,
      // Shaders smooth their own edges, and the floor covers every pixel.
      antialias: false,
      depth: false,
      clearBeforeRender: false,
      skipExtensionImports: true,
    });
    if (renderer.context.webGLVersion < 2) throw new Error("WebGL 2 is needed.");
    // It would run a second loop of frames, only to look for unused objects. Here none is.
    Ticker.system.stop();
    return new Stage(renderer);
  }

  set showNames(shown: boolean) {
    this.names.shown = shown;
  }

  /** The level in force. */
  get quality(): Quality {
    return this.chosen === "auto" ? this.governor.quality : this.chosen;
  }

  configure({ quality, reducedMotion, debugShapes }: StageOptions): void {
    if (quality !== this.chosen) this.governor = new Governor();
    this.chosen = quality;
    this.effects.calm = reducedMotion;
    this.debugShapes.shown = debugShapes;
  }

  /** Bursts a snake of the last frame. Call it while the roster still knows the snake. */
  burst(key: number): void {
    this.effects.burst(key);
  }

  /** The next frame does not follow from the last. */
  cut(): void {
    this.effects.clear();
  }

  draw(scene: Scene, roster: Roster, nowMs: number): void {
    const { camera, layers, frame, renderer } = this;
    // PixiJS asks for a lost context back, and then uploads everything again from its own copies.
    if (renderer.context.isLost) return;
    const elapsedMs = Math.max(nowMs - this.drawnMs, 0);
    this.drawnMs = nowMs;
    if (!document.hidden) this.governor.observe(elapsedMs);
    // Resizing blanks the canvas, so it waits for a frame that repaints it.
    if (this.fitted !== this.quality) this.fit();
    camera.follow(scene.head);

    const { uView, uFrame } = frame.uniforms;
    uView[0] = camera.x;
    uView[1] = camera.y;
    uView[2] = camera.halfWidth;
    uView[3] = camera.halfHeight;
    uFrame[0] = (nowMs / 1000) % CLOCK_PERIOD_SECONDS;
    uFrame[1] = 1 / (camera.pixelsPerUnit * renderer.resolution);
    uFrame[2] = this.effects.calm ? 0 : 1;
    uFrame[3] = LEVELS[this.quality].detailed ? 1 : 0;
    frame.update();

    this.effects.elapsedSeconds = elapsedMs / 1000;
    for (let i = 0; i < layers.length; i++) layers[i].update(scene, camera, roster);
    renderer.render(this.root);
  }

  private fit(): void {
    const level = LEVELS[this.quality];
    const width = Math.max(this.renderer.canvas.clientWidth, 1);
    const height = Math.max(this.renderer.canvas.clientHeight, 1);
    this.camera.resize(width, height);
    this.renderer.resize(width, height, pixelRatio(level, width * height, devicePixelRatio));
    this.effects.budget = level.particles;
    this.fitted = this.quality;
  }
}
