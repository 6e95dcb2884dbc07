// Moves the snakes' outlines smoothly between the few overviews that come each second.
import type { Outline } from "../core/events";

/** A head that is further than this from where it was has respawned. */
const MAX_GLIDE_UNITS = 400;
/** A longer wait for an overview is a stall, and says nothing of how often they come. */
const MAX_PERIOD_MS = 500;

/** The same line with `length` coordinates, since a snake gains points as it grows. */
function resampled(points: number[], length: number): number[] {
  const [steps, wanted] = [points.length / 2 - 1, length / 2 - 1];
  return Array.from({ length }, (_, at) => {
    const place = ((at >> 1) * steps) / Math.max(wanted, 1);
    const from = 2 * Math.floor(place) + (at & 1);
    return points[from] + ((points[from + 2] ?? points[from]) - points[from]) * (place % 1);
  });
}

export class SmoothOutlines {
  private target: Outline[] = [];
  /** By key: where the snake was shown when the target came. */
  private origins = new Map<number, number[]>();
  private arrivedMs = -Infinity;
  private periodMs = MAX_PERIOD_MS / 2;

  /** `overview` is the latest one, and the same array until the next comes. */
  at(overview: Outline[], nowMs: number): Outline[] {
    if (overview !== this.target) this.aimAt(overview, nowMs);
    return this.blend(nowMs);
  }

  private blend(nowMs: number): Outline[] {
    // A little slow, so that an overview that is a little late causes no stop.
    const share = Math.min((nowMs - this.arrivedMs) / (1.25 * this.periodMs), 1);
    return this.target.map((outline) => {
      const origin = this.origins.get(outline.key);
      if (!origin) return outline;
      const points = outline.points.map((to, at) => origin[at] + (to - origin[at]) * share);
      return { ...outline, points };
    });
  }

  private aimAt(overview: Outline[], nowMs: number): void {
    const shown = new Map(this.blend(nowMs).map(({ key, points }) => [key, points]));
    this.origins.clear();
    for (const { key, points } of overview) {
      const was = shown.get(key);
      if (was && Math.hypot(was[0] - points[0], was[1] - points[1]) < MAX_GLIDE_UNITS) {
        this.origins.set(key, resampled(was, points.length));
      }
    }
    const waitedMs = nowMs - this.arrivedMs;
    if (waitedMs < MAX_PERIOD_MS) this.periodMs += (waitedMs - this.periodMs) / 4;
    this.arrivedMs = nowMs;
    this.target = overview;
  }
}
