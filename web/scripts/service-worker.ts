// A Vite plugin that builds sw.js, with the list of what the game needs when it is offline.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { languageOfFile } from "../src/i18n/language-cache";
import { BUILD_TARGET } from "./browser-support/browsers";
import { precompress } from "./precompress";

// The page keeps the one language that it uses. A kept manifest would install the game under a
// name that the site no longer has.
const UNWANTED = /admin|^preview\.jpg$|\.(br|gz|json|webmanifest)$/;

function listKept(folder: string): { url: string; revision: string | null }[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const hash = (url: string): string =>
    createHash("sha256")
      .update(readFileSync(join(folder, url)))
      .digest("hex")
      .slice(0, 16);
  return files
    .filter((url) => url.includes(".") && !UNWANTED.test(url))
    .sort()
    .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hash(url) }));
}

export function serviceWorker(): Plugin {
  return {
    name: "coil:service-worker",
    async writeBundle({ dir = "." }): Promise<void> {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        plugins: [precompress()],
        define: {
          KEPT_FILES: listKept(dir),
          LANGUAGE_FILES: readdirSync(join(dir, "assets")).flatMap((file) =>
            languageOfFile(`/${file}`) ? `assets/${file}` : [],
          ),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          target: BUILD_TARGET,
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: "src/offline/worker.ts",
            formats: ["iife"],
            name: "worker",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}
