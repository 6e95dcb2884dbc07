// Builds the page into build/web, which the server embeds.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BUILD_TARGET } from "./scripts/browser-support/browsers";
import { browserSupport } from "./scripts/browser-support/plugin";
import { localeFiles } from "./scripts/locales/plugin";
import { precompress } from "./scripts/precompress";
import { serviceWorker } from "./scripts/service-worker";
import { staticText } from "./scripts/static-text";

export default defineConfig({
  // Relative addresses let the page work under any path prefix.
  base: "./",
  plugins: [staticText(), localeFiles(), browserSupport(), precompress(), serviceWorker()],
  resolve: {
    alias: { "@wasm": fileURLToPath(new URL("../build/wasm", import.meta.url)) },
  },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    rollupOptions: { input: ["index.html", "admin.html"] },
    target: BUILD_TARGET,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  test: { include: ["tests/unit/**/*.test.ts"] },
});
