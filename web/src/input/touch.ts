// Fingers on the arena: the first one down steers, under a floating stick, and any other boosts.
import { DragAim } from "./aim";

export class TouchInput {
  private readonly drags = new Map<number, DragAim>();
  private readonly stick = document.createElement("div");

  constructor(surface: HTMLElement) {
    this.stick.className = "touch-stick";
    surface.after(this.stick);
    this.drawStick();
  }

  get boosting(): boolean {
    return this.drags.size > 1;
  }

  press({ pointerId, clientX, clientY }: PointerEvent): void {
    this.drags.set(pointerId, new DragAim(clientX, clientY));
  }

  /** The finger's aim, if it is the one that steers. */
  move({ pointerId, clientX, clientY }: PointerEvent): DragAim | null {
    const drag = this.drags.get(pointerId);
    drag?.moveTo(clientX, clientY);
    if (!drag || drag !== this.steering) return null;
    this.drawStick();
    return drag;
  }

  release({ pointerId }: PointerEvent): void {
    this.drags.delete(pointerId);
    this.drawStick();
  }

  releaseAll(): void {
    this.drags.clear();
    this.drawStick();
  }

  private get steering(): DragAim | undefined {
    return this.drags.values().next().value;
  }

  private drawStick(): void {
    const { steering, stick } = this;
    stick.hidden = !steering;
    if (!steering) return;
    const { x, y, dx, dy } = steering;
    stick.style.transform = `translate(${x - dx}px, ${y - dy}px)`;
    stick.style.setProperty("--lean", `translate(${dx}px, ${dy}px)`);
  }
}
