// The WebAssembly client core, which holds every rule and codec, behind a typed interface.
import { MAX_NAME_BYTES, MODES } from "@wasm/constants";
import type { CoreEvent, ModeKey } from "./events";
import { Header, type Scene } from "./scene";
import { choiceIndex, PART_KEYS, type Skin } from "./skin";

export interface CoreExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  coil_input(size: number): number;
  coil_output(): number;
  coil_open(tokenSize: number, nowMs: number): void;
  coil_open_local(seed: number, bots: number, nowMs: number): void;
  coil_open_solo(mode: number, powerUps: number, seed: number, nowMs: number): void;
  coil_open_daily(twist: number, seed: number, nowMs: number): void;
  coil_clip(unixSeconds: number): number;
  coil_receive(size: number, nowMs: number): number;
  coil_steer(radians: number, boost: number): void;
  coil_play(): void;
  coil_watch(): void;
  coil_leave(): void;
  coil_ready(ready: number): void;
  coil_teleport(x: number, y: number): void;
  coil_fly(x: number, y: number, view: number, nowMs: number): void;
  coil_start_kill_cam(): number;
  coil_stop_kill_cam(): void;
  coil_draw(nowMs: number): void;
  coil_next_packet(): number;
  coil_next_event(): number;
  coil_scene(): number;
  coil_snakes(): number;
  coil_points(): number;
  coil_orbs(): number;
  coil_zones(): number;
  coil_power_ups(): number;
}

export interface SoloGame {
  name: string;
  skin: Skin;
  mode?: ModeKey;
  powerUps?: boolean;
  /** It decides the mode and the rules. The ticket goes back to the server with the run. */
  daily?: { seed: number; twist: number; ticket: string };
}

export interface Steer {
  radians: number;
  boost: boolean;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Each instance has a memory, and so a game, of its own. */
export async function instantiate<Exports>(module: WebAssembly.Module): Promise<Exports> {
  const wasm = (await WebAssembly.instantiate(module)).exports as unknown as CoreExports;
  wasm._initialize();
  return wasm as Exports;
}

export class Core {
  private readonly views: Scene = {
    header: new Float32Array(Header.size),
    snakes: new Float32Array(),
    points: new Float32Array(),
    orbs: new Float32Array(),
    zones: new Float32Array(),
    powerUps: new Float32Array(),
  };

  private constructor(private readonly wasm: CoreExports) {}

  static async create(module: WebAssembly.Module): Promise<Core> {
    return new Core(await instantiate<CoreExports>(module));
  }

  open(token: string, nowMs: number): void {
    this.wasm.coil_open(this.write(encoder.encode(token)), nowMs);
  }

  /** Instead of `open`: watches a game of bots that runs in this core as it is drawn. */
  openLocal(seed: number, bots: number, nowMs: number): void {
    this.wasm.coil_open_local(seed, bots, nowMs);
  }

  /** Instead of `open`: plays against bots in a room that runs in this core. */
  openSolo({ name, skin, mode, powerUps, daily }: SoloGame, seed: number, nowMs: number): void {
    const { head, body } = skin;
    const parts = PART_KEYS.map((part) => choiceIndex(skin, part));
    const text = new Uint8Array(MAX_NAME_BYTES);
    const { written } = encoder.encodeInto(name.trim(), text);
    this.write(Uint8Array.of(head, ...parts, body.length, ...body, ...text.subarray(0, written)));
    const modeIndex = MODES.findIndex(({ key }) => key === mode);
    if (daily) this.wasm.coil_open_daily(daily.twist, daily.seed, nowMs);
    else this.wasm.coil_open_solo(modeIndex, Number(powerUps), seed, nowMs);
  }

  /** The half minute before the last death in a solo game, as a replay file without its module. */
  clip(): Uint8Array<ArrayBuffer> | undefined {
    return this.read(this.wasm.coil_clip(Date.now() / 1000))?.slice();
  }

  /** False if the frame could not be read. */
  receive(frame: Uint8Array, nowMs: number): boolean {
    return this.wasm.coil_receive(this.write(frame), nowMs) !== 0;
  }

  steer(radians: number, boost: boolean): void {
    this.wasm.coil_steer(radians, boost ? 1 : 0);
  }

  play(): void {
    this.wasm.coil_play();
  }

  /** Follows the leader, and on each later call the next snake. */
  watch(): void {
    this.wasm.coil_watch();
  }

  leave(): void {
    this.wasm.coil_leave();
  }

  setReady(ready: boolean): void {
    this.wasm.coil_ready(Number(ready));
  }

  teleport(x: number, y: number): void {
    this.wasm.coil_teleport(x, y);
  }

  fly(x: number, y: number, view: number, nowMs: number): void {
    this.wasm.coil_fly(x, y, view, nowMs);
  }

  /** False if there is no death to show. */
  startKillCam(): boolean {
    return this.wasm.coil_start_kill_cam() !== 0;
  }

  stopKillCam(): void {
    this.wasm.coil_stop_kill_cam();
  }

  draw(nowMs: number): void {
    this.wasm.coil_draw(nowMs);
  }

  /** What was last drawn. Valid until the next call into the core. */
  scene(): Scene {
    const { wasm, views: scene } = this;
    scene.header = this.floatsAt(wasm.coil_scene(), scene.header);
    scene.snakes = this.floatsAt(wasm.coil_snakes(), scene.snakes);
    scene.points = this.floatsAt(wasm.coil_points(), scene.points);
    scene.orbs = this.floatsAt(wasm.coil_orbs(), scene.orbs);
    scene.zones = this.floatsAt(wasm.coil_zones(), scene.zones);
    scene.powerUps = this.floatsAt(wasm.coil_power_ups(), scene.powerUps);
    return scene;
  }

  /** Valid until the next call into the core. */
  nextPacket(): Uint8Array | null {
    return this.read(this.wasm.coil_next_packet());
  }

  nextEvent(): CoreEvent | null {
    const json = this.read(this.wasm.coil_next_event());
    return json && JSON.parse(decoder.decode(json));
  }

  private write(bytes: Uint8Array): number {
    const address = this.wasm.coil_input(bytes.length);
    new Uint8Array(this.wasm.memory.buffer, address, bytes.length).set(bytes);
    return bytes.length;
  }

  private read(size: number): Uint8Array | null {
    if (size === 0) return null;
    const address = this.wasm.coil_output();
    return new Uint8Array(this.wasm.memory.buffer, address, size);
  }

  // A view runs to the end of memory, so it is replaced only when its array moves or memory grows.
  private floatsAt(address: number, last: Float32Array): Float32Array {
    const { buffer } = this.wasm.memory;
    if (last.buffer === buffer && last.byteOffset === address) return last;
    return new Float32Array(buffer, address);
  }
}
