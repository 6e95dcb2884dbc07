// Runs the real server on a free loopback port.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.SERVER_BINARY ?? fileURLToPath(new URL("../../../../build/coil", import.meta.url));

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

export interface Server {
  url: string;
  /** All that it has printed. */
  output(): string;
  stop(signal?: "SIGTERM" | "SIGKILL"): Promise<void>;
}

export async function startServer(settings: Settings, port = 0): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), "coil-"));
  const sets = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const child = spawn(BINARY, ["serve", "--port", `${port}`, "--data", data, ...sets]);
  const exit = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const address = output.match(/(http:\/\/127\.0\.0\.1:\d+)\D/);
        if (address) resolve(`${address[1]}/`);
      });
    }
    exit.then(() => reject(new Error(`The server did not start: ${output}`)), reject);
  });
  return {
    url,
    output: () => output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exit;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
