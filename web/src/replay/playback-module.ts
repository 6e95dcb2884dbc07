// An instance of replay.wasm, of this release or from a file. src/wasm/replay_exports.cpp has its functions.
import { instantiate } from "../core/core";
import type { Shot } from "./messages";

interface Exports {
  memory: WebAssembly.Memory;
  replay_input(size: number): number;
  replay_output(): number;
  replay_layouts(): number;
  replay_open(): number;
  replay_draw(
    seconds: number,
    subject: number,
    x: number,
    y: number,
    view: number,
    withOverview: number,
  ): number;
}

/** What a module says is not to be trusted. */
export type Json = Record<string, unknown>;

const decoder = new TextDecoder();

export class PlaybackModule {
  private constructor(private readonly wasm: Exports) {}

  /** It gets no imports, so it can reach nothing but its own memory. One that wants any is refused. */
  static async create(module: WebAssembly.Module): Promise<PlaybackModule> {
    return new PlaybackModule(await instantiate<Exports>(module));
  }

  get memory(): ArrayBuffer {
    return this.wasm.memory.buffer;
  }

  layouts(): Json {
    return this.read(this.wasm.replay_layouts());
  }

  open(file: Uint8Array): Json {
    const address = this.wasm.replay_input(file.length);
    new Uint8Array(this.memory, address, file.length).set(file);
    return this.read(this.wasm.replay_open());
  }

  draw({ seconds, subject, x, y, view, withOverview }: Shot): Json {
    return this.read(this.wasm.replay_draw(seconds, subject, x, y, view, Number(withOverview)));
  }

  private read(size: number): Json {
    const address = this.wasm.replay_output();
    return JSON.parse(decoder.decode(new Uint8Array(this.memory, address, size)));
  }
}
