// Turns a player's MP3 into something playable, or says what is wrong with it.

export const LIMITS = { megabytes: 1, seconds: 10 } as const;
/** The larger of the two megabytes, so that whatever a file browser calls 1 MB fits. */
const MAX_BYTES = LIMITS.megabytes * 2 ** 20;
/** Encoders pad a recording, so one cut to exactly the limit comes out a little longer. */
const PADDING_SECONDS = 0.25;

export type Fault = "not_mp3" | "too_big" | "undecodable" | "too_long";

export interface Mp3 {
  name: string;
  bytes: ArrayBuffer;
}

export interface Clip extends Mp3 {
  audio: AudioBuffer;
}

export async function decodeClip(mp3: Mp3): Promise<Clip> {
  // An offline context needs no tap first. Decoding consumes its input, hence the copy.
  const audio = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(mp3.bytes.slice(0));
  return { ...mp3, audio };
}

export async function readClip(file: File): Promise<Clip | Fault> {
  if (file.type !== "audio/mpeg" && !/\.mp3$/i.test(file.name)) return "not_mp3";
  if (file.size > MAX_BYTES) return "too_big";
  try {
    const clip = await decodeClip({ name: file.name, bytes: await file.arrayBuffer() });
    return clip.audio.duration > LIMITS.seconds + PADDING_SECONDS ? "too_long" : clip;
  } catch {
    return "undecodable";
  }
}
