// The browser tests that are tagged @firefox, in the system's Firefox, driven by WebDriver BiDi.
import { defineConfig } from "@playwright/test";
import chromium, { findProgram } from "./playwright.config";

export default defineConfig({
  ...chromium,
  grep: /@firefox/,
  use: {
    ...chromium.use,
    // Playwright's "firefox" is a patched build of its own. This name has no type yet.
    browserName: "_bidiFirefox" as "firefox",
    launchOptions: {
      executablePath: findProgram("firefox-esr", "firefox"),
      firefoxUserPrefs: {
        // Firefox refuses WebGL in software otherwise.
        "webgl.force-enabled": true,
        "network.dns.localDomains": "lan.test",
        // BiDi cannot emulate it for one player.
        "ui.prefersReducedMotion": 1,
      },
    },
  },
});
