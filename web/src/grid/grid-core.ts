// Grid Snake's WebAssembly module, behind a typed interface.
import { GRID_MINDS } from "@wasm/constants";
import { instantiate } from "../core/core";
import { type GridScene, type Heading, readGridScene } from "./grid-scene";

export interface GridExports {
  memory: WebAssembly.Memory;
  coil_grid_open(size: number, stepMs: number, first: number, rival: number, seed: number): void;
  coil_grid_turn(heading: number): void;
  coil_grid_draw(nowMs: number, stepMs: number): void;
  coil_grid_header(): number;
  coil_grid_snakes(): number;
  coil_grid_cells(): number;
  coil_grid_fruits(): number;
  coil_grid_incidents(): number;
  coil_grid_solve(size: number, seed: number): number;
}

type Mind = (typeof GRID_MINDS)[number];

export interface GridOptions {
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
  open({ size, stepMs, first, rival }: GridOptions, seed: number): void {
    const rivalIndex = rival ? GRID_MINDS.indexOf(rival) : -1;
    this.wasm.coil_grid_open(size, stepMs, GRID_MINDS.indexOf(first), rivalIndex, seed);
  }

  turn(heading: Heading): void {
    this.wasm.coil_grid_turn(heading);
  }

  /** Runs the steps that are due. */
  draw(nowMs: number, stepMs: number): GridScene {
    const { wasm } = this;
    wasm.coil_grid_draw(nowMs, stepMs);
    const floatsAt = (address: number): Float32Array =>
      new Float32Array(wasm.memory.buffer, address);
    return readGridScene({
      header: floatsAt(wasm.coil_grid_header()),
      snakes: floatsAt(wasm.coil_grid_snakes()),
      cells: floatsAt(wasm.coil_grid_cells()),
      fruits: floatsAt(wasm.coil_grid_fruits()),
      incidents: floatsAt(wasm.coil_grid_incidents()),
    });
  }
}
