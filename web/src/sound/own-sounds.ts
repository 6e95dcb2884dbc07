// The MP3s with which the player has replaced built-in sounds.
import { type Clip, decodeClip, type Fault, readClip } from "./clip";
import { fetchMp3, forgetMp3, keepMp3 } from "./mp3-store";

export const SLOTS = ["death", "kill", "boost"] as const;
export type Slot = (typeof SLOTS)[number];

export type Problem = Fault | "not_kept";

export class OwnSounds {
  private readonly clips = new Map<string, Clip>();
  /** A stored sound that cannot be read leaves the built-in one in its place. */
  readonly loaded: Promise<unknown> = Promise.allSettled(
    SLOTS.map(async (slot) => {
      const mp3 = await fetchMp3(slot);
      if (mp3) this.clips.set(slot, await decodeClip(mp3));
    }),
  );

  clip(sound: string): Clip | undefined {
    return this.clips.get(sound);
  }

  /** A faulty file changes nothing. One that is "not_kept" still plays until the page closes. */
  async choose(slot: Slot, file: File): Promise<Problem | null> {
    const [clip] = await Promise.all([readClip(file), this.loaded]);
    if (typeof clip === "string") return clip;
    this.clips.set(slot, clip);
    return keepMp3(slot, clip).then(
      () => null,
      () => "not_kept",
    );
  }

  async remove(slot: Slot): Promise<void> {
    this.clips.delete(slot);
    // Where storage is blocked, there was nothing to forget.
    await forgetMp3(slot).catch(() => {});
  }
}
