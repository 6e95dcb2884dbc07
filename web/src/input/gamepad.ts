// Gamepads, in the browsers' standard layout. They report no presses, so they are read every frame.
import { type Aim, ArrowAim, StickAim } from "./aim";
import { moveFocus, moveSideways, pressEscape, pressFocused } from "./menu-navigation";

/** The bit of each button, at its index in the layout. */
const Button = {
  a: 1 << 0,
  b: 1 << 1,
  bumpersAndTriggers: 0b1111 << 4,
  start: 1 << 9,
  up: 1 << 12,
  down: 1 << 13,
  left: 1 << 14,
  right: 1 << 15,
} as const;
const BUTTON_COUNT = 16;
const BOOST = Button.a | Button.bumpersAndTriggers;

function navigateMenu(pressed: number): void {
  if (pressed & Button.a) pressFocused();
  if (pressed & Button.b) pressEscape();
  if (pressed & Button.up) moveFocus(-1);
  if (pressed & Button.down) moveFocus(1);
  if (pressed & Button.left) moveSideways(false);
  if (pressed & Button.right) moveSideways(true);
}

export class Gamepads {
  private readonly stick = new StickAim();
  private readonly cross = new ArrowAim();
  /** A bit for each button that is down on any pad. */
  private down = 0;
  /** The buttons that are still down from a menu, which must not boost. */
  private spent = 0;

  /** The pads whose first axes have been seen at rest. Pedals and throttles never are. */
  private readonly sticks = new Set<number>();

  /** Asking is slow, so it waits until a pad has announced itself. */
  private announced = false;

  constructor() {
    addEventListener("gamepadconnected", () => {
      this.announced = true;
    });
  }

  get boosting(): boolean {
    return (this.down & ~this.spent & BOOST) !== 0;
  }

  /** The aim that is being used, if any. Out of play, the pad works the menus instead. */
  poll(playing: boolean): Aim | null {
    if (!this.announced) return null;
    const before = this.down;
    this.read();
    this.spent = playing ? this.spent & this.down : this.down;
    const pressed = this.down & ~before;
    if (pressed & Button.start) pressEscape();
    if (playing) return this.cross.held ? this.cross : this.stick.held ? this.stick : null;
    navigateMenu(pressed);
    return null;
  }

  private read(): void {
    this.down = 0;
    this.stick.lean(0, 0);
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      for (let button = 0; button < BUTTON_COUNT; button++) {
        if (pad.buttons[button]?.pressed) this.down |= 1 << button;
      }
      if (this.stick.held) continue;
      this.stick.lean(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
      if (pad.mapping === "standard" || !this.stick.held) this.sticks.add(pad.index);
      if (!this.sticks.has(pad.index)) this.stick.lean(0, 0);
    }
    this.cross.hold(
      this.bit(Button.right) - this.bit(Button.left),
      this.bit(Button.down) - this.bit(Button.up),
    );
  }

  private bit(button: number): number {
    return this.down & button ? 1 : 0;
  }
}
