// Listens to a page, by noting the WebAudio sources that it starts and what reaches the speaker.
import type { Page } from "@playwright/test";

export interface Heard {
  /** Of each note so far. */
  hertz: number[];
  /** Each recording or noise so far. */
  buffers: { seconds: number; loop: boolean; stopped: boolean }[];
  state: AudioContextState | "unopened";
  /** Of the latest output, from 0 to 1. */
  peak: number;
}

declare global {
  interface Window {
    listen(): Heard;
  }
}

/** Call before the page loads. */
export async function plantEar(page: Page): Promise<() => Promise<Heard>> {
  await page.addInitScript(() => {
    const hertz: number[] = [];
    const buffers = new Map<AudioNode, Heard["buffers"][number]>();
    let ear: AnalyserNode | undefined;

    const watch = (owner: object, method: string, note: (node: never, to: unknown) => void) => {
      const real = Reflect.get(owner, method);
      Reflect.set(owner, method, function (this: never, ...call: unknown[]) {
        note(this, call[0]);
        return real.apply(this, call);
      });
    };
    watch(OscillatorNode.prototype, "start", (node: OscillatorNode) => {
      hertz.push(node.frequency.value);
    });
    watch(AudioBufferSourceNode.prototype, "start", (node: AudioBufferSourceNode) => {
      buffers.set(node, { seconds: node.buffer?.duration ?? 0, loop: node.loop, stopped: false });
    });
    watch(AudioBufferSourceNode.prototype, "stop", (node: AudioNode) => {
      Object.assign(buffers.get(node) ?? {}, { stopped: true });
    });
    watch(AudioNode.prototype, "connect", (node: AudioNode, to) => {
      if (!(to instanceof AudioDestinationNode)) return;
      ear = new AnalyserNode(node.context);
      node.connect(ear);
    });

    window.listen = () => {
      const samples = new Float32Array(2048);
      ear?.getFloatTimeDomainData(samples);
      return {
        hertz,
        buffers: [...buffers.values()],
        state: ear?.context.state ?? "unopened",
        peak: Math.max(...samples.map(Math.abs)),
      };
    };
  });
  return () => page.evaluate(() => window.listen());
}
