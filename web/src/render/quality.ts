// The levels of quality, and the governor that lowers the level on a slow device.

export type Quality = "high" | "medium" | "low";

export interface Level {
  /** Canvas pixels to a CSS pixel. */
  maxPixelRatio: number;
  maxPixels: number;
  particles: number;
  /** Scales, gloss, shadows and wide halos. */
  detailed: boolean;
}

export const LEVELS: Record<Quality, Level> = {
  high: { maxPixelRatio: 2, maxPixels: 2560 * 1600, particles: 6000, detailed: true },
  medium: { maxPixelRatio: 1.5, maxPixels: 1600 * 1000, particles: 3000, detailed: true },
  low: { maxPixelRatio: 1, maxPixels: 1200 * 700, particles: 1000, detailed: false },
};

export function pixelRatio(level: Level, cssPixels: number, deviceRatio: number): number {
  return Math.min(deviceRatio, level.maxPixelRatio, Math.sqrt(level.maxPixels / cssPixels));
}

const WINDOW_MS = 1500;
const SLOW_WINDOWS_TO_DROP = 3;
/** A longer wait counts as this, so that a hidden tab or one stall cannot fill a sampling window. */
const LONGEST_FRAME_MS = 250;
const SLOW_MEAN_MS = 24;
const SLOW_MEAN_AT_30_HZ_MS = 42;
/** A drop that leaves frames this share as long as they were has gained nothing. */
const NO_GAIN = 0.93;

/**
 * A level that helped is kept: a device that copes after a drop may cope because of it. If even
 * the lowest is no quicker, it is the display that is slow, and the highest comes back.
 */
export class Governor {
  quality: Quality = "high";
  private windowMs = 0;
  private frames = 0;
  private slowWindows = 0;
  private limitMs = SLOW_MEAN_MS;
  private meanAtHighMs = 0;

  /** Takes the time from each frame to the next. */
  observe(frameMs: number): void {
    this.windowMs += Math.min(frameMs, LONGEST_FRAME_MS);
    this.frames++;
    if (this.windowMs < WINDOW_MS) return;

    const meanMs = this.windowMs / this.frames;
    this.slowWindows = meanMs > this.limitMs ? this.slowWindows + 1 : 0;
    this.windowMs = 0;
    this.frames = 0;
    if (this.slowWindows < SLOW_WINDOWS_TO_DROP) return;
    this.slowWindows = 0;
    if (this.quality === "high") this.meanAtHighMs = meanMs;
    if (this.quality !== "low") this.quality = this.quality === "high" ? "medium" : "low";
    else if (meanMs < SLOW_MEAN_AT_30_HZ_MS && meanMs > NO_GAIN * this.meanAtHighMs) {
      this.quality = "high";
      this.limitMs = SLOW_MEAN_AT_30_HZ_MS;
    }
  }
}
