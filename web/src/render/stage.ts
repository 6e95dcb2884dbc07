// The canvas: draws any scene, layer by layer, in one call each.
import "pixi.js/unsafe-eval";
import "pixi.js/mesh";
import { Container, WebGLRenderer } from "pixi.js";
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import { createFrameUniforms } from "./batch";
import { Bodies } from "./bodies";
import { Camera, pixelRatio } from "./camera";
import { Eyes } from "./eyes";
import { Floor } from "./floor";
import type { Layer } from "./layer";
import { Names } from "./names";
import { Orbs } from "./orbs";

/** Shaders' clocks wrap here, before a float gets coarse; their waves all fit this period. */
const CLOCK_PERIOD_SECONDS = 400 * Math.PI;

export class Stage {
  readonly camera = new Camera();
  private readonly root = new Container();
  private readonly frame = createFrameUniforms();
  private readonly names = new Names();
  private readonly layers: Layer[];
  private resized = true;

  private constructor(private readonly renderer: WebGLRenderer) {
    const { frame, names } = this;
    this.layers = [new Floor(frame), new Orbs(frame), new Bodies(frame), new Eyes(frame), names];
    for (const layer of this.layers) this.root.addChild(layer.view);
    new ResizeObserver(() => {
      this.resized = true;
    }).observe(renderer.canvas);
  }

  /** Rejects where there is no WebGL. */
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
    return new Stage(renderer);
  }

  set showNames(shown: boolean) {
    this.names.view.visible = shown;
  }

  draw(scene: Scene, roster: Roster, nowMs: number): void {
    const { camera, layers, frame, renderer } = this;
    // Resizing blanks the canvas, so it waits for a frame that repaints it.
    if (this.resized) this.resize();
    camera.follow(scene.head);

    const { uView, uFrame } = frame.uniforms;
    uView[0] = camera.x;
    uView[1] = camera.y;
    uView[2] = camera.halfWidth;
    uView[3] = camera.halfHeight;
    uFrame[0] = (nowMs / 1000) % CLOCK_PERIOD_SECONDS;
    uFrame[1] = 1 / (camera.pixelsPerUnit * renderer.resolution);
    frame.update();

    for (let i = 0; i < layers.length; i++) layers[i].update(scene, camera, roster);
    renderer.render(this.root);
  }

  private resize(): void {
    const width = Math.max(this.renderer.canvas.clientWidth, 1);
    const height = Math.max(this.renderer.canvas.clientHeight, 1);
    this.camera.resize(width, height);
    this.renderer.resize(width, height, pixelRatio(width, height, devicePixelRatio));
    this.resized = false;
  }
}
