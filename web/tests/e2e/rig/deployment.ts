// Runs what a host would: the files of deploy/ and build/dist, from a folder outside the checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test as base } from "./fixtures";

export function inCheckout(path: string): string {
  return fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
}

/** A file of deploy/, with each key replaced by its value, in order. Each must be there. */
export function shipped(path: string, replacements: Record<string, string> = {}): string {
  let text = readFileSync(inCheckout(`deploy/${path}`), "utf8");
  for (const [from, to] of Object.entries(replacements)) {
    expect(text, `deploy/${path}`).toContain(from);
    text = text.replaceAll(from, to);
  }
  return text;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** A scratch folder, and the programs that a test runs in it. */
export class Machine {
  readonly folder = mkdtempSync(join(tmpdir(), "coil-"));
  // Nothing is inherited, so that no program finds the developer's own settings or data.
  private readonly options = {
    cwd: this.folder,
    env: { HOME: this.folder, PATH: `${process.env.PATH}:/usr/sbin` },
  };
  private readonly stops: (() => Promise<unknown>)[] = [];

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Returns what it printed, and throws if it fails. */
  run(program: string, ...args: string[]): string {
    return execFileSync(program, args, { ...this.options, encoding: "utf8", stdio: "pipe" });
  }

  /** Resolves to its process id, once it listens on the port. */
  async start(port: number, program: string, ...args: string[]): Promise<number> {
    const child = spawn(program, args, this.options);
    await once(child, "spawn");
    const exit = once(child, "exit");
    this.stops.push(() => {
      child.kill("SIGTERM");
      return exit;
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
      });
    }
    const hasEnded = () => (child.exitCode ?? child.signalCode) !== null;
    await expect.poll(async () => hasEnded() || (await isListening(port))).toBe(true);
    if (hasEnded()) throw new Error(`${program} did not start: ${output}`);
    return child.pid as number;
  }

  async clear(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend<{ machine: Machine }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async machine({}, use) {
    const machine = new Machine();
    await use(machine);
    await machine.clear();
  },
});
