// Decides what the player hears of the game.
import { Header, ownSnake, type Scene, Snake } from "../core/scene";
import { AudioOutput } from "./audio-output";
import { EatingNotes } from "./eating-notes";
import { OwnSounds } from "./own-sounds";
import { playBoostNoise, playNote, playRecording, type StopSound } from "./synth";
import { bite, TUNES } from "./tunes";

export type SoundName = keyof typeof TUNES | "boost";

/** The share of full boost from which it is heard. */
const AUDIBLE_BOOST = 0.2;
const PENTATONIC = [0, 2, 4, 7, 9];
const BOOST_SAMPLE_SECONDS = 1;

export class Sounds {
  readonly own = new OwnSounds();
  private readonly audioOutput = new AudioOutput();
  private readonly eatingNotes = new EatingNotes();
  private stopRecording: StopSound | null = null;
  private stopBoost: StopSound | null = null;

  /** Plays a sound once. */
  play(name: SoundName): void {
    const { output } = this.audioOutput;
    if (!output) return;
    // A recording may be long, so it gives way to whatever happens next.
    this.stopRecording?.();
    const clip = this.own.clip(name);
    this.stopRecording = clip ? playRecording(output, clip.audio, false) : null;
    if (clip) return;
    if (name === "boost") playBoostNoise(output)(BOOST_SAMPLE_SECONDS);
    else for (const note of TUNES[name]) playNote(output, note);
  }

  /** For a grid game's fruit: a scale that climbs with the score. */
  playBite(score: number): void {
    const { output } = this.audioOutput;
    if (output) playNote(output, bite(12 + PENTATONIC[score % PENTATONIC.length]));
  }

  /** Makes the sounds of eating and boosting. Call every frame, with null unless in live play. */
  observe(scene: Scene | null): void {
    const { output } = this.audioOutput;
    const own = scene ? ownSnake(scene) : -1;
    if (!scene || own < 0 || !output) {
      this.eatingNotes.forget();
      this.endBoost();
      return;
    }
    const pitch = this.eatingNotes.note(scene.header[Header.mass], performance.now());
    if (pitch !== null) playNote(output, bite(pitch));
    if (scene.snakes[own + Snake.boost] < AUDIBLE_BOOST) this.endBoost();
    else this.stopBoost ??= this.startBoost(output);
  }

  private startBoost(output: AudioNode): StopSound {
    const clip = this.own.clip("boost");
    return clip ? playRecording(output, clip.audio, true) : playBoostNoise(output);
  }

  private endBoost(): void {
    this.stopBoost?.();
    this.stopBoost = null;
  }
}
