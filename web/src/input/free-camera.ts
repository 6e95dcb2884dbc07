// A camera that follows no snake, and the pointers and keys that move it.
import { WIDEST_VIEW } from "@wasm/constants";
import { Keyboard } from "./keyboard";

const NARROWEST_VIEW = 300;
const VIEWS_PER_SECOND = 1.4;
/** A press that moves less than this is a click. */
const CLICK_PX = 6;

function distance(one: PointerEvent, other: PointerEvent): number {
  return Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1);
}

export class FreeCamera {
  x = 0;
  y = 0;
  /** World units to each side, along the longer one. */
  view = 1400;
  private readonly keys = new Keyboard();
  private draggedPx = 0;
  /** Called before the wheel zooms. */
  onZoomed = (): void => {};

  /** It listens until `signal` aborts. `onMoved` is for moves by hand, which end a follow. */
  constructor(
    private readonly surface: HTMLElement,
    signal: AbortSignal,
    private readonly onMoved: () => void,
    onClick: (x: number, y: number, unitsPerPx: number) => void,
  ) {
    const options = { signal, passive: false };
    surface.addEventListener("keydown", (event) => this.keys.press(event, true), options);
    addEventListener("keyup", (event) => this.keys.release(event), options);
    surface.addEventListener("focusout", () => this.keys.releaseAll(), options);
    const pressed = new Map<number, PointerEvent>();
    surface.addEventListener(
      "pointerdown",
      (event) => {
        (event.target as Element).setPointerCapture(event.pointerId);
        if (event.isPrimary) {
          pressed.clear();
          this.draggedPx = 0;
        }
        pressed.set(event.pointerId, event);
      },
      options,
    );
    surface.addEventListener(
      "lostpointercapture",
      ({ pointerId }) => pressed.delete(pointerId),
      options,
    );
    surface.addEventListener(
      "pointermove",
      (event) => {
        const last = pressed.get(event.pointerId);
        if (!last || event.buttons === 0) return;
        const other = [...pressed.values()].find((one) => one !== last);
        const share = 1 / pressed.size;
        this.drag(share * (event.clientX - last.clientX), share * (event.clientY - last.clientY));
        if (other) this.zoom(distance(last, other) / distance(event, other));
        pressed.set(event.pointerId, event);
      },
      options,
    );
    surface.addEventListener(
      "click",
      ({ offsetX, offsetY }) => {
        if (this.draggedPx > CLICK_PX) return;
        const scale = this.unitsPerPx();
        const [across, down] = [
          offsetX - surface.clientWidth / 2,
          offsetY - surface.clientHeight / 2,
        ];
        onClick(this.x + across * scale, this.y + down * scale, scale);
      },
      options,
    );
    surface.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.onZoomed();
        this.zoom(1.15 ** Math.sign(event.deltaY));
      },
      options,
    );
  }

  zoom(factor: number): void {
    this.view = Math.min(Math.max(this.view * factor, NARROWEST_VIEW), WIDEST_VIEW);
  }

  /** Once a frame. It keeps the camera within the border's box. */
  advance(seconds: number, halfWidth: number, halfHeight: number): void {
    const { x, y } = this.keys.way;
    if (x || y) this.onMoved();
    const stride = this.view * VIEWS_PER_SECOND * Math.min(seconds, 0.1);
    this.x = Math.min(Math.max(this.x + x * stride, -halfWidth), halfWidth);
    this.y = Math.min(Math.max(this.y + y * stride, -halfHeight), halfHeight);
  }

  private drag(acrossPx: number, downPx: number): void {
    this.draggedPx += Math.hypot(acrossPx, downPx);
    if (this.draggedPx <= CLICK_PX) return;
    this.onMoved();
    this.x -= acrossPx * this.unitsPerPx();
    this.y -= downPx * this.unitsPerPx();
  }

  private unitsPerPx(): number {
    return (2 * this.view) / Math.max(this.surface.clientWidth, this.surface.clientHeight);
  }
}
