// The notes of eating.
import { expect, test } from "vitest";
import { EatingNotes } from "../../src/sound/eating-notes";

/** The notes of a snake that grows at each of these times. */
function notesAt(timesMs: number[]) {
  const eatingNotes = new EatingNotes();
  eatingNotes.note(10, 0);
  return timesMs
    .map((nowMs, bite) => eatingNotes.note(11 + bite, nowMs))
    .filter((note) => note !== null);
}

const every = (gapMs: number, count: number) => Array.from({ length: count }, (_, i) => i * gapMs);

test("bites in a row rise in pitch, and start low again after a pause", () => {
  const [first, second, third, afterPause] = notesAt([0, 200, 400, 3000]);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeGreaterThan(second);
  expect(afterPause).toBe(first);
});

test.each([30, 60, 360])("a feast at %i frames a second makes 10 to 13 notes a second", (hz) => {
  const perSecond = notesAt(every(1000 / hz, 10 * hz)).length / 10;
  expect(perSecond).toBeGreaterThanOrEqual(10);
  expect(perSecond).toBeLessThanOrEqual(13);
});

test("a long streak of eating stays within two octaves and never repeats a note", () => {
  const notes = notesAt(every(100, 200));
  expect(Math.max(...notes) - Math.min(...notes)).toBeLessThanOrEqual(24);
  expect(notes.filter((note, i) => note === notes[i - 1])).toEqual([]);
});

test("only growth is heard: not a new snake's mass, nor a boost's cost", () => {
  const eatingNotes = new EatingNotes();
  expect([eatingNotes.note(50, 0), eatingNotes.note(50, 1000), eatingNotes.note(49, 2000)]).toEqual(
    [null, null, null],
  );
  eatingNotes.forget();
  expect(eatingNotes.note(300, 3000)).toBeNull();
  expect(eatingNotes.note(301, 4000)).not.toBeNull();
});
