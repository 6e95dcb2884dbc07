// Runs screenshots.ts with the browser tests' Chromium and fixtures.
import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config";

export default defineConfig(browserTests, {
  testDir: ".",
  testMatch: "screenshots.ts",
  outputDir: "../../build/playwright",
  timeout: 600_000,
});
