// Turns a mouse's place, a finger's drag, held arrows or a stick into a heading.

/** The snake's head as drawn, in CSS pixels. */
export interface DrawnHead {
  x: number;
  y: number;
  radius: number;
  radians: number;
}

export interface Aim {
  /** In radians, or `held` where the aim gives no direction. */
  heading(head: DrawnHead, held: number): number;
}

/** Heads from the snake's head to the pointer. */
export class PointerAim implements Aim {
  private x = 0;
  private y = 0;

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  heading(head: DrawnHead, held: number): number {
    const dx = this.x - head.x;
    const dy = this.y - head.y;
    return dx * dx + dy * dy <= head.radius * head.radius ? held : Math.atan2(dy, dx);
  }
}

const DRAG_SLOP_PX = 6;
const LEASH_PX = 44;

/**
 * Heads the way a finger has dragged, so that it can stay clear of the action. The start of the
 * drag trails the finger on a short leash, so that turning back takes a short move.
 */
export class DragAim implements Aim {
  /** From the start of the drag to the finger. */
  dx = 0;
  dy = 0;

  constructor(
    public x: number,
    public y: number,
  ) {}

  moveTo(x: number, y: number): void {
    this.dx += x - this.x;
    this.dy += y - this.y;
    this.x = x;
    this.y = y;
    const stretch = Math.max(Math.hypot(this.dx, this.dy) / LEASH_PX, 1);
    this.dx /= stretch;
    this.dy /= stretch;
  }

  heading(_head: DrawnHead, held: number): number {
    const { dx, dy } = this;
    return dx * dx + dy * dy < DRAG_SLOP_PX * DRAG_SLOP_PX ? held : Math.atan2(dy, dx);
  }
}

/** About one tick of the fastest turn, which is how far the drawn head trails the real one. */
const FOLLOW_THROUGH_RADIANS = 0.14;

/**
 * Turns towards the arrows held, and stops turning when they are let go. Taps so reach every
 * heading and not only eight, and two keys that come up a moment apart barely bend a diagonal.
 */
export class ArrowAim implements Aim {
  private goal: number | null = null;
  held = false;

  /** Each of `x` and `y` is -1, 0 or 1. */
  hold(x: number, y: number): void {
    this.held = x !== 0 || y !== 0;
    if (this.held) this.goal = Math.atan2(y, x);
  }

  heading(head: DrawnHead, held: number): number {
    const { goal } = this;
    if (goal === null) return held;
    if (this.held) return goal;
    this.goal = null;
    const rest = Math.atan2(Math.sin(goal - head.radians), Math.cos(goal - head.radians));
    return head.radians + Math.sign(rest) * Math.min(Math.abs(rest), FOLLOW_THROUGH_RADIANS);
  }
}

/** Wide enough for a worn stick's drift, and for the recoil of one that is let go. */
const DEAD_ZONE = 0.4;

/** Heads the way a gamepad's stick leans. */
export class StickAim implements Aim {
  private radians = 0;
  held = false;

  /** Each of `x` and `y` is from -1 to 1. */
  lean(x: number, y: number): void {
    this.held = x * x + y * y > DEAD_ZONE * DEAD_ZONE;
    this.radians = Math.atan2(y, x);
  }

  heading(_head: DrawnHead, held: number): number {
    return this.held ? this.radians : held;
  }
}
