// A canvas with its WebGL renderer. It replaces both if the context is lost and does not come back.
import "pixi.js/unsafe-eval";
import "pixi.js/mesh";
import { Ticker, WebGLRenderer } from "pixi.js";
import { graphicsEvents } from "./graphics-events";

/** How long the browser has to restore a context, and the pause between tries for a new one. */
const RESTORE_MS = 3000;

async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  // Shaders smooth their own edges, and the floor covers every pixel. PixiJS insists on a stencil.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  if (!context || context.isContextLost()) throw new Error("WebGL 2 is needed.");
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    context,
    antialias: false,
    depth: false,
    clearBeforeRender: false,
    skipExtensionImports: true,
  });
  // It would run a second loop of frames, only to look for unused objects. Here none is.
  Ticker.system.stop();
  return renderer;
}

export class Surface {
  /** Called when there is a new, empty context, or the canvas's box has changed. */
  listener = { renewed(): void {}, resized(): void {} };
  private readonly sizes = new ResizeObserver(() => this.listener.resized());
  /** When to try for a new context. Null while the present one works. */
  private replaceAtMs: number | null = null;
  private failed = false;

  private constructor(public renderer: WebGLRenderer) {
    this.watchCanvas();
  }

  /** Rejects where there is no WebGL 2. */
  static async create(canvas: HTMLCanvasElement): Promise<Surface> {
    return new Surface(await createRenderer(canvas));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** The most pixels that the GPU can draw along either side of the canvas. */
  get maxSidePx(): number {
    const { gl } = this.renderer;
    return Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
    );
  }

  get lost(): boolean {
    return this.renderer.context.isLost;
  }

  /** Call in place of drawing a frame, while the context is lost. */
  awaitContext(): void {
    // Some browsers paint a lost canvas white, under the page's white text.
    this.canvas.style.opacity = "0";
    this.replaceAtMs ??= performance.now() + RESTORE_MS;
    if (performance.now() < this.replaceAtMs) return;
    this.replaceAtMs = Infinity;
    this.replaceCanvas().catch(() => {
      if (!this.lost) return;
      this.replaceAtMs = performance.now() + RESTORE_MS;
      if (!this.failed) graphicsEvents.dispatchEvent(new Event("failed"));
      this.failed = true;
    });
  }

  /** A canvas keeps its context for life, so a new context needs a new canvas. */
  private async replaceCanvas(): Promise<void> {
    const { canvas, renderer } = this;
    this.renderer = await createRenderer(canvas.cloneNode() as HTMLCanvasElement);
    const focused = document.activeElement === canvas;
    canvas.replaceWith(this.canvas);
    if (focused) this.canvas.focus();
    this.watchCanvas();
    this.renew();
    renderer.destroy();
  }

  private watchCanvas(): void {
    const { canvas } = this;
    this.sizes.disconnect();
    this.sizes.observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => canvas === this.canvas && this.renew());
  }

  private renew(): void {
    this.canvas.style.opacity = "";
    this.replaceAtMs = null;
    if (this.failed) graphicsEvents.dispatchEvent(new Event("recovered"));
    this.failed = false;
    this.listener.renewed();
  }
}
