// How each power looks, on the field and in the HUD.
import type { Power } from "./events";

/** The icons are lines in a box of this size. */
export const POWER_ICON_SIZE = 24;

export const POWER_LOOKS: Record<Power, { rgb: number; icon: string }> = {
  magnet: {
    rgb: 0xff7d92,
    icon: "M4 4h5v8a3 3 0 0 0 6 0V4h5v8a8 8 0 0 1-16 0zM4 8.5h5M15 8.5h5",
  },
  free_boost: { rgb: 0xffd84d, icon: "M14 2 5 14h6l-1 8 9-12h-6z" },
  shield: { rgb: 0x7fe3ff, icon: "M12 3l8 3v6c0 4.5-3 7.5-8 10-5-2.5-8-5.5-8-10V6z" },
  double_food: {
    rgb: 0x86f76b,
    icon: "M3 10l6 7M9 10l-6 7M13 9a3.7 3.7 0 1 1 6.3 2.7L13 18h8",
  },
  wide_view: {
    rgb: 0xd0a4ff,
    icon: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  },
};
