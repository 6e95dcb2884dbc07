// The built-in sounds, as notes. All are in C major pentatonic, so any that overlap agree.

export interface Note {
  /** Semitones above middle C. */
  pitch: number;
  /** Semitones by which the pitch slides while the note lasts. */
  slide?: number;
  delaySeconds: number;
  seconds: number;
  gain: number;
  wave: OscillatorType;
}

function arpeggio(pitches: number[], stepSeconds: number, seconds: number, gain: number): Note[] {
  return pitches.map((pitch, step) => ({
    pitch,
    delaySeconds: step * stepSeconds,
    seconds,
    gain,
    wave: "triangle",
  }));
}

function sweep(pitch: number, slide: number, seconds: number): Note {
  return { pitch, slide, delaySeconds: 0, seconds, gain: 0.28, wave: "sine" };
}

const THUD: Note = {
  pitch: -5,
  slide: -19,
  delaySeconds: 0,
  seconds: 0.4,
  gain: 0.5,
  wave: "sine",
};

export const TUNES = {
  spawn: arpeggio([0, 7, 12], 0.07, 0.35, 0.25),
  kill: [THUD, ...arpeggio([19, 24], 0.08, 0.45, 0.3)],
  death: [{ ...THUD, seconds: 0.9 }, ...arpeggio([9, 4, 0, -3], 0.12, 0.7, 0.3)],
  round: [...arpeggio([7, 7], 0.2, 0.2, 0.3), ...arpeggio([19], 0, 0.8, 0.3).map(after(0.4))],
  podium: [
    ...arpeggio([0, 4, 7, 12], 0.11, 0.35, 0.28),
    ...arpeggio([7, 12, 16, 19], 0.02, 1.5, 0.18).map(after(0.5)),
  ],
  magnet: [sweep(19, -12, 0.25), { ...sweep(24, -12, 0.35), delaySeconds: 0.14 }],
  free_boost: [{ ...sweep(-5, 24, 0.5), wave: "sawtooth", gain: 0.14 }],
  shield: arpeggio([-12, -5, 4, 28], 0.015, 1, 0.2),
  double_food: [
    ...arpeggio([21, 28], 0.06, 0.15, 0.25),
    ...arpeggio([21, 28], 0.06, 0.4, 0.25).map(after(0.2)),
  ],
  wide_view: [sweep(14, 12, 0.8), sweep(14, -12, 0.8)],
} satisfies Record<string, Note[]>;

function after(seconds: number): (note: Note) => Note {
  return (note) => ({ ...note, delaySeconds: note.delaySeconds + seconds });
}

export function bite(pitch: number): Note {
  return { pitch, delaySeconds: 0, seconds: 0.14, gain: 0.16, wave: "sine" };
}
