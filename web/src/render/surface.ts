// A canvas with its WebGL context. It replaces both if the context is lost and does not come back.
import { graphicsEvents } from "./graphics-events";

/** How long the browser has to restore a context, and the pause between tries for a new one. */
const RESTORE_MS = 3000;

/** Null where there is no WebGL 2. */
function createContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  // Shaders smooth their own edges, and the floor covers every pixel.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  return gl?.isContextLost() ? null : gl;
}

export class Surface {
  gl: WebGL2RenderingContext;
  /** Canvas pixels to a CSS pixel. */
  pixelRatio = 1;
  /** Called when there is a new, empty context, or the canvas's box has changed. */
  listener = { renewed(): void {}, resized(): void {} };
  private readonly sizes = new ResizeObserver(() => this.listener.resized());
  /** When to try for a new context. Null while the present one works. */
  private replaceAtMs: number | null = null;
  private failed = false;

  /** Throws where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement) {
    const gl = createContext(canvas);
    if (!gl) throw new Error("WebGL 2 is needed.");
    this.gl = gl;
    this.watchCanvas();
  }

  get canvas(): HTMLCanvasElement {
    return this.gl.canvas as HTMLCanvasElement;
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  /** Takes CSS pixels. The ratio is lowered if the GPU cannot draw a canvas that large. */
  resize(width: number, height: number, pixelRatio: number): void {
    const { gl, canvas } = this;
    const maxSidePx = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
      ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
    );
    this.pixelRatio = Math.min(pixelRatio, maxSidePx / Math.max(width, height));
    canvas.width = Math.round(width * this.pixelRatio);
    canvas.height = Math.round(height * this.pixelRatio);
    gl.viewport(0, 0, canvas.width, canvas.height);
  }

  /** Call in place of drawing a frame, while the context is lost. */
  awaitContext(): void {
    // Some browsers paint a lost canvas white, under the page's white text.
    this.canvas.style.opacity = "0";
    this.replaceAtMs ??= performance.now() + RESTORE_MS;
    if (performance.now() < this.replaceAtMs) return;
    // A canvas keeps its context for life, so a new context needs a new canvas.
    const gl = createContext(this.canvas.cloneNode() as HTMLCanvasElement);
    if (gl) {
      this.replaceCanvas(gl);
      return;
    }
    this.replaceAtMs = performance.now() + RESTORE_MS;
    if (!this.failed) graphicsEvents.dispatchEvent(new Event("failed"));
    this.failed = true;
  }

  private replaceCanvas(gl: WebGL2RenderingContext): void {
    const old = this.canvas;
    const focused = document.activeElement === old;
    this.gl = gl;
    old.replaceWith(this.canvas);
    if (focused) this.canvas.focus();
    this.watchCanvas();
    this.renew();
  }

  private watchCanvas(): void {
    const { canvas } = this;
    this.sizes.disconnect();
    this.sizes.observe(canvas);
    // Otherwise the browser would never restore it.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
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
