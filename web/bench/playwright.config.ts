// Runs the benchmarks with the browser tests' Chromium and fixtures.
import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config";

export default defineConfig(browserTests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../build/playwright-bench",
  timeout: 0,
});
