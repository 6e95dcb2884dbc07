// Mouse, touch and keyboard, gathered into one heading and one boost flag.
import { headPoint, ownSnake, Point, type Scene, Snake } from "../core/scene";
import type { Camera } from "../render/camera";
import type { Steer } from "../session/game";
import { type Aim, type Disc, DragAim, PointerAim } from "./aim";

export class Controls {
  private readonly pointer = new PointerAim();
  private readonly head: Disc = { x: 0, y: 0, radius: 0 };
  private readonly wanted: Steer = { radians: 0, boost: false };
  /** The first finger down steers, and any other boosts. */
  private readonly fingers = new Map<number, DragAim>();
  private readonly boosters = new Set<"mouse" | "space" | "button">();
  private aim: Aim | null = null;
  private alive = false;

  constructor(surface: HTMLElement) {
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
    addEventListener("keydown", (event) => this.pressKey(event));
    addEventListener("keyup", (event) => event.code === "Space" && this.boosters.delete("space"));
    // A window that has lost the focus hears of no release.
    addEventListener("blur", () => {
      this.boosters.clear();
      this.fingers.clear();
    });
  }

  holdBoostButton(held: boolean): void {
    if (held) this.boosters.add("button");
    else this.boosters.delete("button");
  }

  /** Notes where the player's snake was drawn, which is what the player aims from. */
  observe(scene: Scene, camera: Camera): void {
    const own = ownSnake(scene);
    if (own < 0) {
      this.alive = false;
      return;
    }
    if (!this.alive) {
      // A new snake keeps the safe heading that it was given until the player aims afresh.
      this.alive = true;
      this.aim = null;
      this.wanted.radians = scene.snakes[own + Snake.wanted];
    }
    const point = headPoint(scene, own);
    this.head.x = camera.screenX(scene.points[point + Point.x]);
    this.head.y = camera.screenY(scene.points[point + Point.y]);
    this.head.radius = scene.points[point + Point.radius] * camera.pixelsPerUnit;
  }

  /** Null without a snake. */
  steer(): Steer | null {
    if (!this.alive) return null;
    if (this.aim) this.wanted.radians = this.aim.heading(this.head, this.wanted.radians);
    this.wanted.boost = this.boosters.size > 0 || this.fingers.size > 1;
    return this.wanted;
  }

  private press(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.boosters.add("mouse");
    else this.fingers.set(event.pointerId, new DragAim(event.clientX, event.clientY));
    this.move(event);
  }

  private move({ pointerType, pointerId, clientX, clientY }: PointerEvent): void {
    const aim = pointerType === "mouse" ? this.pointer : this.fingers.get(pointerId);
    if (!aim) return;
    aim.moveTo(clientX, clientY);
    if (aim === this.pointer || aim === this.fingers.values().next().value) this.aim = aim;
  }

  private release({ pointerType, pointerId }: PointerEvent): void {
    if (pointerType === "mouse") this.boosters.delete("mouse");
    else this.fingers.delete(pointerId);
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.code !== "Space") return;
    if (this.alive) this.boosters.add("space");
    // A boost held through a death must not press Play again.
    if (this.boosters.has("space")) event.preventDefault();
  }
}
