// The game's colours: a ring of jewel tones that a hue from 0 to 255 goes round.

// Picked to be about equally bright on the dark floor, which a plain HSV wheel is not.
const RING = [
  0xff5470, 0xff8a3d, 0xffc533, 0xa6e635, 0x2fe08c, 0x1fd9d2, 0x38a8ff, 0x7b7dff, 0xb866ff,
  0xff5cc8,
];
const HUES = 256;

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** 0xRRGGBB for each hue. */
export const COLOURS = Int32Array.from({ length: HUES }, (_, hue) => {
  const place = (hue / HUES) * RING.length;
  const stop = Math.floor(place);
  return blend(RING[stop], RING[(stop + 1) % RING.length], place - stop);
});

/** The colour of the bands on a body of each hue: a pale neighbour on the ring. */
export const BAND_COLOURS = COLOURS.map((_, hue) =>
  blend(COLOURS[(hue + 34) % HUES], 0xfff6d8, 0.42),
);

export function cssColour(hue: number): string {
  return `#${COLOURS[hue].toString(16).padStart(6, "0")}`;
}
