// The keys that steer and boost, known by their place so that WASD suits every layout.
import { ArrowAim } from "./aim";

const LEFT = ["ArrowLeft", "KeyA"];
const RIGHT = ["ArrowRight", "KeyD"];
const UP = ["ArrowUp", "KeyW"];
const DOWN = ["ArrowDown", "KeyS"];
/** East, south, west, north. */
export const KEY_HEADINGS = [RIGHT, DOWN, LEFT, UP];
const BOOST = ["Space", "ShiftLeft", "ShiftRight"];
const STEERING = KEY_HEADINGS.flat();

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(":read-write, select");
}

export class Keyboard {
  readonly aim = new ArrowAim();
  /** Where the keys point, each from -1 to 1. */
  readonly way = { x: 0, y: 0 };
  boosting = false;
  private readonly held = new Set<string>();

  /** True if the key steers. */
  press(event: KeyboardEvent, playing: boolean): boolean {
    const { code } = event;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const steers = STEERING.includes(code);
    if (playing && !shortcut && !isTyping(event) && (steers || BOOST.includes(code))) {
      this.held.add(code);
    }
    // macOS reports no release of a key that comes up under Command.
    if (event.metaKey) this.releaseAll();
    if (!this.held.has(code)) return false;
    // Also after the life has ended: a boost held through a death must not press Play again.
    event.preventDefault();
    this.update();
    return steers;
  }

  release(event: KeyboardEvent): void {
    if (!this.held.delete(event.code)) return;
    event.preventDefault();
    this.update();
  }

  releaseAll(): void {
    this.held.clear();
    this.update();
  }

  private update(): void {
    const down = (codes: string[]): number => Number(codes.some((code) => this.held.has(code)));
    this.way.x = down(RIGHT) - down(LEFT);
    this.way.y = down(DOWN) - down(UP);
    this.aim.hold(this.way.x, this.way.y);
    this.boosting = down(BOOST) > 0;
  }
}
