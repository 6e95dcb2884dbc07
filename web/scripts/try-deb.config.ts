// Runs try-deb.ts with the browser tests' Chromium and fixtures.
import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config";

const launchOptions = browserTests.use?.launchOptions;

export default defineConfig(browserTests, {
  testDir: ".",
  testMatch: "try-deb.ts",
  outputDir: "../../build/playwright",
  use: {
    launchOptions: {
      ...launchOptions,
      // Of two flags with one name, Chromium takes the last.
      args: [...(launchOptions?.args ?? []), "--host-resolver-rules=MAP play.coil.test 127.0.0.1"],
    },
  },
});
