// Films a replay as it plays, with the browser's own encoder.
import type { Player } from "./player";

/** The first that the browser can write is used. More chat programs play MP4. */
const TYPES = ["video/mp4;codecs=avc1", "video/webm", "video/mp4"];
const FRAMES_PER_SECOND = 30;
const BITS_PER_SECOND = 6_000_000;
/** It is held in memory until it ends. */
const MAX_SECONDS = 120;
/** A replay as short as this is filmed from its start. */
const WHOLE_SECONDS = 45;
const POLL_MS = 50;

export interface Filming {
  stop(): void;
  /** Null if the browser has written nothing. */
  video: Promise<File | null>;
}

/** Null if the browser has no encoder. The canvas must show the player's picture. */
export function startFilming(
  player: Player,
  canvas: HTMLCanvasElement,
  name: string,
): Filming | null {
  const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  if (!mimeType) return null;
  const stream = canvas.captureStream(FRAMES_PER_SECOND);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const chunks: Blob[] = [];
  recorder.ondataavailable = ({ data }) => chunks.push(data);

  if (player.description.seconds <= WHOLE_SECONDS || player.hasEnded) player.seek(0);
  player.change({ playing: false });
  let filmedMs = 0;
  let resolve = (_video: File | null): void => {};
  const finished = new Promise<File | null>((done) => {
    resolve = done;
  });
  const finish = (): void => {
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
    const [type] = mimeType.split(";");
    const video = new File(chunks, `${name}.${type.split("/")[1]}`, { type });
    resolve(video.size > 0 ? video : null);
  };
  let isStopped = false;
  const stop = (): void => {
    if (isStopped) return;
    isStopped = true;
    clearInterval(timer);
    player.change({ playing: false });
    if (recorder.state === "inactive") finish();
    else recorder.stop();
  };
  recorder.onstop = finish;
  const timer = setInterval(() => {
    if (recorder.state === "inactive") {
      // Not before the seek is on screen.
      if (player.shownSeconds !== player.seconds) return;
      recorder.start();
      player.change({ playing: true });
    }
    // A hidden tab draws nothing.
    if (document.hidden) return recorder.pause();
    recorder.resume();
    filmedMs += POLL_MS;
    if (!player.playing || filmedMs >= 1000 * MAX_SECONDS) stop();
  }, POLL_MS);
  return { stop, video: finished };
}
