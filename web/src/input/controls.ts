// Mouse, touch, keyboard and gamepad, gathered into one heading and one boost flag.

import type { Steer } from "../core/core";
import { Header, headPoint, ownSnake, Point, type Scene, Snake } from "../core/scene";
import type { Camera } from "../render/camera";
import { type Aim, type DrawnHead, PointerAim } from "./aim";
import { Gamepads } from "./gamepad";
import { blockGestures } from "./gestures";
import { Keyboard } from "./keyboard";
import { TouchInput } from "./touch";
import "./controls.css";

const NO_SNAKE = -1;

export class Controls {
  private readonly mouse = new PointerAim();
  private readonly keyboard = new Keyboard();
  private readonly gamepads = new Gamepads();
  private readonly touch: TouchInput;
  private readonly buttons = new Set<"mouse" | "screen">();
  private readonly head: DrawnHead = { x: 0, y: 0, radius: 0, radians: 0 };
  private readonly wanted: Steer = { radians: 0, boost: false };
  /** That of the device last used. */
  private aim: Aim | null = null;
  private snakeKey = NO_SNAKE;
  private unblockGestures: (() => void) | null = null;

  constructor(surface: HTMLElement) {
    this.touch = new TouchInput(surface);
    // By its id, since a copy replaces a canvas whose context is lost for good.
    addEventListener("pointerdown", (event) => {
      if ((event.target as Element).id === surface.id) this.press(event);
    });
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
    addEventListener("keydown", (event) => {
      if (this.keyboard.press(event, this.playing)) this.aim = this.keyboard.aim;
    });
    addEventListener("keyup", (event) => this.keyboard.release(event));
    // A window that has lost the focus hears of no release.
    addEventListener("blur", () => {
      this.keyboard.releaseAll();
      this.releasePointers();
    });
  }

  /** Whether the player is steering a live snake. Otherwise input is left to the browser. */
  get playing(): boolean {
    return this.unblockGestures !== null;
  }

  set playing(playing: boolean) {
    if (playing === this.playing) return;
    this.unblockGestures?.();
    this.unblockGestures = playing ? blockGestures() : null;
    this.releasePointers();
  }

  holdBoostButton(held: boolean): void {
    if (held) this.buttons.add("screen");
    else this.buttons.delete("screen");
  }

  /** Call every frame. Notes where the snake was drawn, which is what the player aims from. */
  observe(scene: Scene, camera: Camera): void {
    this.aim = this.gamepads.poll(this.playing) ?? this.aim;
    const own = scene.header[Header.inKillCam] ? -1 : ownSnake(scene);
    if (own < 0) {
      this.snakeKey = NO_SNAKE;
      return;
    }
    if (this.snakeKey !== scene.header[Header.ownKey]) {
      // A new snake keeps the safe heading that it was given until the player aims afresh.
      this.snakeKey = scene.header[Header.ownKey];
      this.aim = null;
      this.wanted.radians = scene.snakes[own + Snake.wantedHeading];
    }
    const point = headPoint(scene, own);
    this.head.x = camera.screenX(scene.points[point + Point.x]);
    this.head.y = camera.screenY(scene.points[point + Point.y]);
    this.head.radius = scene.points[point + Point.radius] * camera.pixelsPerUnit;
    this.head.radians = scene.snakes[own + Snake.heading];
  }

  /** Instead of `observe`, for a grid game: where a gamepad points, in radians, if anywhere. */
  pollPad(steering: boolean): number | null {
    return this.gamepads.poll(steering)?.heading(this.head, 0) ?? null;
  }

  /** Null without a snake. */
  steer(): Steer | null {
    if (this.snakeKey === NO_SNAKE) return null;
    const { wanted, keyboard, playing } = this;
    // A key that is down outranks a mouse that is nudged.
    if (keyboard.aim.held) this.aim = keyboard.aim;
    if (playing && this.aim) wanted.radians = this.aim.heading(this.head, wanted.radians);
    wanted.boost =
      playing &&
      (this.buttons.size > 0 || this.touch.boosting || keyboard.boosting || this.gamepads.boosting);
    return wanted;
  }

  private press(event: PointerEvent): void {
    if (!this.playing) return;
    if (event.pointerType === "mouse") this.buttons.add("mouse");
    else this.touch.press(event);
    this.move(event);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === "mouse") {
      this.mouse.moveTo(event.clientX, event.clientY);
      this.aim = this.mouse;
    } else this.aim = this.touch.move(event) ?? this.aim;
  }

  private release(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.buttons.delete("mouse");
    else this.touch.release(event);
  }

  private releasePointers(): void {
    this.buttons.clear();
    this.touch.releaseAll();
  }
}
