// Runs the real server on a free loopback port.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.SERVER_BINARY ?? fileURLToPath(new URL("../../../../build/coil", import.meta.url));

/** A build with another simulation version, which scripts/test makes with the C++ tests. */
export const OTHER_BINARY =
  process.env.OTHER_SERVER_BINARY ??
  fileURLToPath(new URL("../../../../build/sanitize/coil_other_simulation", import.meta.url));

export type Settings = Record<string, string | number>;

/**
 * No bots, and the slowest snakes. With so many places compared, each starts far from the others and
 * 1000 units or more from the border, which takes it 50 s to reach if it heads straight there.
 */
export const CALM: Settings = {
  "room.bots": 0,
  "arena.speed_small": 20,
  "arena.speed_large": 20,
  "arena.world_area_min": 100,
  "arena.start_mass": 300,
  "arena.spawn_candidates": 64,
};

/** As CALM, and a test can bring about a death at once (see deaths.ts). */
export const MORTAL: Settings = { ...CALM, debug: "true", "arena.shield_seconds": 0 };

type Signal = "SIGTERM" | "SIGKILL";

export class Server {
  /** Known once it has started. It stays the same through restarts. */
  url = "";
  readonly data = mkdtempSync(join(tmpdir(), "coil-"));
  private printed = "";
  private running: { child: ChildProcess; exit: Promise<unknown> } | null = null;

  constructor(
    private readonly settings: Settings,
    private port = 0,
    private readonly env: Record<string, string> = {},
  ) {}

  /** All that it has printed since its latest start. */
  output(): string {
    return this.printed;
  }

  /** After a stop, it starts again on the same port and data folder. */
  async start(binary = BINARY): Promise<void> {
    const child = spawn(binary, ["serve", ...this.flags()], {
      env: { ...process.env, ...this.env },
    });
    const exit = once(child, "exit");
    this.running = { child, exit };
    this.printed = "";
    this.url = await new Promise<string>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (chunk) => {
          this.printed += chunk;
          const address = this.printed.match(/^Coil is running.* (http\S+)\n/m);
          if (address) resolve(address[1]);
        });
      }
      exit.then(() => reject(new Error(`The server did not start: ${this.printed}`)), reject);
    });
    this.port ||= Number(new URL(this.url).port);
  }

  /** What `coil doctor` prints for it, and then "exit" and its exit code. */
  async doctor(more: Settings = {}): Promise<string> {
    const child = spawn(BINARY, ["doctor", ...this.flags(more)], {
      env: { ...process.env, ...this.env },
    });
    const [printed, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    return `${printed}exit ${code}`;
  }

  private flags(more: Settings = {}): string[] {
    const settings = { port: this.port, data: this.data, ...this.settings, ...more };
    return Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  }

  async stop(signal: Signal = "SIGTERM"): Promise<void> {
    this.running?.child.kill(signal);
    await this.running?.exit;
    this.running = null;
  }

  /** Stops it, and deletes its data folder. */
  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
