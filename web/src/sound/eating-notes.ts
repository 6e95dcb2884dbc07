// Picks the notes of eating, which climb a scale for as long as the food keeps coming.

/** Semitones above middle C. */
const SCALE = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
/** A long streak cycles through these top notes instead of repeating the last. */
const TOP_NOTES = 3;
const NOTE_GAP_MS = 80;
const STREAK_GAP_MS = 900;

export class EatingNotes {
  private mass = Infinity;
  private step = 0;
  private lastNoteMs = -Infinity;

  /** The next mass is that of another snake, and so no sign of eating. */
  forget(): void {
    this.mass = Infinity;
  }

  /** The pitch to play now that the snake has this mass, if any. */
  note(mass: number, nowMs: number): number | null {
    const grew = mass > this.mass;
    this.mass = mass;
    const gapMs = nowMs - this.lastNoteMs;
    if (!grew || gapMs < NOTE_GAP_MS) return null;
    this.lastNoteMs = nowMs;
    this.step = gapMs > STREAK_GAP_MS ? 0 : this.step + 1;
    if (this.step === SCALE.length) this.step -= TOP_NOTES;
    return SCALE[this.step];
  }
}
