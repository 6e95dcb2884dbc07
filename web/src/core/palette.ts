// The game's 256 colours: a ring of jewel tones, and then neutrals.
import { PALETTE_NEUTRALS, PALETTE_RING, RING_HUES } from "@wasm/constants";

export { RING_HUES };
export const WHITE = RING_HUES;
/** The strongest channel of any colour that has to shine. */
const LEAST_GLOW = 190;

function fromChannels(channel: (shift: number) => number): number {
  return [16, 8, 0].reduce((rgb, shift) => rgb | (Math.round(channel(shift)) << shift), 0);
}

function ringColour(hue: number): number {
  const place = (hue / RING_HUES) * PALETTE_RING.length;
  const stop = Math.floor(place);
  const [from, to, share] = [
    PALETTE_RING[stop],
    PALETTE_RING[(stop + 1) % PALETTE_RING.length],
    place - stop,
  ];
  return fromChannels((at) => ((from >> at) & 255) * (1 - share) + ((to >> at) & 255) * share);
}

/** 0xRRGGBB for each index, as a skin wears it. */
export const PAINTS = Int32Array.from(
  { length: RING_HUES + PALETTE_NEUTRALS.length },
  (_, index) => (index < RING_HUES ? ringColour(index) : PALETTE_NEUTRALS[index - RING_HUES]),
);

/** The same with the dark ones raised, for what must show on the night: orbs, glows and dots. */
export const GLOWS = PAINTS.map((rgb) => {
  const gain = Math.max(1, LEAST_GLOW / Math.max(rgb >> 16, (rgb >> 8) & 255, rgb & 255));
  return fromChannels((at) => ((rgb >> at) & 255) * gain);
});

export function cssRgb(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

const CSS_GLOWS = Array.from(GLOWS, cssRgb);

/** Always legible on a dark panel. */
export function cssColour(index: number): string {
  return CSS_GLOWS[index];
}

export function cssPaint(index: number): string {
  return cssRgb(PAINTS[index]);
}
