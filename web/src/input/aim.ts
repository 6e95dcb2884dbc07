// Turns a mouse's place or a finger's drag into a heading. Places are in CSS pixels.

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export interface Aim {
  moveTo(x: number, y: number): void;
  /** In radians, or `held` where the aim gives no direction. */
  heading(head: Disc, held: number): number;
}

/** Heads from the snake's head to the pointer. */
export class PointerAim implements Aim {
  private x = 0;
  private y = 0;

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  heading(head: Disc, held: number): number {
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
  private dx = 0;
  private dy = 0;

  constructor(
    private x: number,
    private y: number,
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

  heading(_head: Disc, held: number): number {
    const { dx, dy } = this;
    return dx * dx + dy * dy < DRAG_SLOP_PX * DRAG_SLOP_PX ? held : Math.atan2(dy, dx);
  }
}
