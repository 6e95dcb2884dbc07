// Grid Snake's part of the WebAssembly module, behind a typed face.
import { instantiate } from "../core/core";
import { type Heading, type Picture, readPicture } from "./picture";

export interface GridExports {
  memory: WebAssembly.Memory;
  coil_grid_open(size: number, stepMs: number, first: number, rival: number, seed: number): void;
  coil_grid_turn(heading: number): void;
  coil_grid_draw(nowMs: number, stepMs: number): number;
  coil_grid_solve(size: number, seed: number): number;
}

/** In the order of src/grid/world.hpp. */
const MINDS = ["person", "easy", "medium", "hard", "solver"] as const;
type Mind = (typeof MINDS)[number];

export interface Table {
  size: number;
  stepMs: number;
  first: Mind;
  rival: Mind | null;
}

export class GridCore {
  private constructor(private readonly wasm: GridExports) {}

  static async create(module: WebAssembly.Module): Promise<GridCore> {
    return new GridCore(await instantiate<GridExports>(module));
  }

  /** Ends the game before. */
  open({ size, stepMs, first, rival }: Table, seed: number): void {
    const rivalIndex = rival ? MINDS.indexOf(rival) : -1;
    this.wasm.coil_grid_open(size, stepMs, MINDS.indexOf(first), rivalIndex, seed);
  }

  turn(heading: Heading): void {
    this.wasm.coil_grid_turn(heading);
  }

  /** Runs the steps that are due. */
  draw(nowMs: number, stepMs: number): Picture {
    const address = this.wasm.coil_grid_draw(nowMs, stepMs);
    return readPicture(new Float32Array(this.wasm.memory.buffer, address));
  }
}
