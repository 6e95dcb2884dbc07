// The browser tests, which run the system's Chromium against the real server.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The path of the first of these names that is on PATH. */
export function findProgram(...names: string[]): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`The browser tests need ${names[0]} on PATH.`);
  return found;
}

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "../build/playwright",
  // WebGL may be in software, where a second browser or a large window starves the first.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  retries: 0,
  reporter: "list",
  use: {
    actionTimeout: 45_000,
    viewport: { width: 480, height: 360 },
    // Only the offline tests want the whole game fetched a second time.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findProgram("chromium", "chromium-browser"),
      args: [
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        // A name for loopback that is no secure context, as a LAN address is not.
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
      ],
    },
  },
});
