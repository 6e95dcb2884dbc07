// The game's 256 colours: a ring of jewel tones, and then neutrals.

// Picked to be about equally bright on the dark floor, which a plain HSV wheel is not.
const RING = [
  0xff4560, 0xff8a3d, 0xffc533, 0xa6e635, 0x2fe08c, 0x1fd9d2, 0x38a8ff, 0x7b7dff, 0xb866ff,
  0xff5cc8,
];
const NEUTRALS = [
  0xf7f9ff, 0xffefc7, 0xc3cada, 0x8891a8, 0x535b73, 0x23263a, 0xe3bf8a, 0xb9804a, 0x7d4f2e,
  0x4d3226, 0x8f2140, 0x6f7a2c, 0x1c6b48, 0x25429c, 0x5c2d8f, 0xffc4dc,
];
export const RING_HUES = 240;
export const WHITE = RING_HUES;
/** The strongest channel of any colour that has to shine. */
const LEAST_GLOW = 190;

function fromChannels(channel: (shift: number) => number): number {
  return [16, 8, 0].reduce((rgb, shift) => rgb | (Math.round(channel(shift)) << shift), 0);
}

function ringColour(hue: number): number {
  const place = (hue / RING_HUES) * RING.length;
  const stop = Math.floor(place);
  const [from, to, share] = [RING[stop], RING[(stop + 1) % RING.length], place - stop];
  return fromChannels((at) => ((from >> at) & 255) * (1 - share) + ((to >> at) & 255) * share);
}

/** 0xRRGGBB for each index, as a skin wears it. */
export const PAINTS = Int32Array.from({ length: RING_HUES + NEUTRALS.length }, (_, index) =>
  index < RING_HUES ? ringColour(index) : NEUTRALS[index - RING_HUES],
);

/** The same with the dark ones raised, for what must show on the night: orbs, glows and dots. */
export const GLOWS = PAINTS.map((rgb) => {
  const gain = Math.max(1, LEAST_GLOW / Math.max(rgb >> 16, (rgb >> 8) & 255, rgb & 255));
  return fromChannels((at) => ((rgb >> at) & 255) * gain);
});

function css(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

const CSS_GLOWS = Array.from(GLOWS, css);

/** Always legible on a dark panel. */
export function cssColour(index: number): string {
  return CSS_GLOWS[index];
}

export function cssPaint(index: number): string {
  return css(PAINTS[index]);
}
