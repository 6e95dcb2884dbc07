// Keys, swipes and gamepads, as turns.
import { KEY_HEADINGS } from "../input/keyboard";
import type { Heading } from "./grid-scene";

const SWIPE_PX = 18;

function headingOf(radians: number): Heading {
  return (Math.round(radians / (Math.PI / 2)) & 3) as Heading;
}

/** Turns where a gamepad points, which is read every frame, into one turn for each move of it. */
export class PadTurns {
  private radians: number | null = null;
  private heading: Heading | null = null;

  read(radians: number | null): Heading | null {
    if (radians === this.radians) return null;
    this.radians = radians;
    const before = this.heading;
    if (radians === null) this.heading = null;
    else {
      const slant = Math.abs(Math.sin(2 * radians));
      const [one, other] = [headingOf(radians - 0.1), headingOf(radians + 0.1)];
      // Two of a d-pad's arrows: the newer counts. A stick that is nearly so slanted says nothing.
      if (slant > 1 - 1e-12) this.heading = before === one ? other : one;
      else if (slant < 0.94) this.heading = headingOf(radians);
    }
    return this.heading === before ? null : this.heading;
  }
}

/** Listens until the returned function is called. */
export function listenForTurns(surface: HTMLElement, turn: (heading: Heading) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    "keydown",
    (event) => {
      const heading = KEY_HEADINGS.findIndex((codes) => codes.includes(event.code));
      if (heading < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) turn(heading as Heading);
    },
    { signal },
  );

  // A swipe starts again where it has turned the snake, so one stroke can draw several turns.
  const starts = new Map<number, PointerEvent>();
  surface.addEventListener("pointerdown", (event) => starts.set(event.pointerId, event), {
    signal,
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => starts.delete(event.pointerId), { signal });
  }
  addEventListener(
    "pointermove",
    (event) => {
      const start = starts.get(event.pointerId);
      if (!start) return;
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      const [lesser, greater] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
      // A slanting stroke would otherwise flutter between two headings.
      if (greater < SWIPE_PX || greater < 1.3 * lesser) return;
      starts.set(event.pointerId, event);
      turn(headingOf(Math.atan2(dy, dx)));
    },
    { signal },
  );
  return () => listening.abort();
}
