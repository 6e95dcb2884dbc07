// Gamepads, in the browsers' standard layout. They send no events, so they are read every frame.
import { type Aim, ArrowAim, StickAim } from "./aim";
import { moveFocus, pressFocused } from "./menu-walk";

const Button = { a: 0, l1: 4, r1: 5, l2: 6, r2: 7, up: 12, down: 13, left: 14, right: 15 } as const;
const BOOST =
  (1 << Button.a) | (1 << Button.l1) | (1 << Button.r1) | (1 << Button.l2) | (1 << Button.r2);

export class Gamepads {
  private readonly stick = new StickAim();
  private readonly cross = new ArrowAim();
  /** A bit for each button that is down on any pad. */
  private down = 0;
  /** The buttons that are still down from a menu, which must not boost. */
  private spent = 0;

  get boosting(): boolean {
    return (this.down & ~this.spent & BOOST) !== 0;
  }

  /** The aim that is being used, if any. Out of play, the pad works the menus instead. */
  poll(playing: boolean): Aim | null {
    const before = this.down;
    this.read();
    this.spent = playing ? this.spent & this.down : this.down;
    if (playing) return this.cross.held ? this.cross : this.stick.held ? this.stick : null;

    const fresh = this.down & ~before;
    if (fresh & (1 << Button.a)) pressFocused();
    if (fresh & ((1 << Button.down) | (1 << Button.right))) moveFocus(1);
    if (fresh & ((1 << Button.up) | (1 << Button.left))) moveFocus(-1);
    return null;
  }

  private read(): void {
    this.down = 0;
    this.stick.lean(0, 0);
    // Firefox has no gamepads outside a secure context.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      for (let button = 0; button <= Button.right; button++) {
        if (pad.buttons[button]?.pressed) this.down |= 1 << button;
      }
      if (!this.stick.held) this.stick.lean(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    }
    this.cross.hold(
      this.bit(Button.right) - this.bit(Button.left),
      this.bit(Button.down) - this.bit(Button.up),
    );
  }

  private bit(button: number): number {
    return (this.down >> button) & 1;
  }
}
