// Makes notes, recordings and the rush of a boost heard, with WebAudio.
import type { Note } from "./tunes";

const MIDDLE_C_HZ = 261.63;
const ATTACK_SECONDS = 0.008;
const FADE_SECONDS = 0.05;
/** Recordings are mastered far louder than the built-in sounds. */
const RECORDING_GAIN = 0.5;

/** Fades a sound out, now or after a delay. */
export type StopSound = (delaySeconds?: number) => void;

export function playNote(output: AudioNode, note: Note): void {
  const { context } = output;
  const start = context.currentTime + note.delaySeconds;
  const end = start + note.seconds;
  const frequency = MIDDLE_C_HZ * 2 ** (note.pitch / 12);
  const oscillator = new OscillatorNode(context, { type: note.wave, frequency });
  oscillator.detune.setValueAtTime(0, start).linearRampToValueAtTime(100 * (note.slide ?? 0), end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
}

function stopperOf(source: AudioBufferSourceNode, { gain, context }: GainNode): StopSound {
  return (delaySeconds = 0) => {
    const from = context.currentTime + delaySeconds;
    gain.setTargetAtTime(0, from, FADE_SECONDS);
    source.stop(from + 6 * FADE_SECONDS);
  };
}

export function playRecording(output: AudioNode, buffer: AudioBuffer, loop: boolean): StopSound {
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  const level = new GainNode(output.context, { gain: RECORDING_GAIN });
  source.connect(level).connect(output);
  source.start();
  return stopperOf(source, level);
}

let noise: AudioBuffer | undefined;

function makeNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

/** Wind that rises as the snake gathers speed, and goes on until it is stopped. */
export function playBoostNoise(output: AudioNode): StopSound {
  const { context } = output;
  noise ??= makeNoise(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: 200, Q: 5 });
  filter.frequency.setTargetAtTime(750, context.currentTime, 0.25);
  const level = new GainNode(context, { gain: 0 });
  level.gain.setTargetAtTime(0.25, context.currentTime, FADE_SECONDS);
  source.connect(filter).connect(level).connect(output);
  source.start();
  return stopperOf(source, level);
}
