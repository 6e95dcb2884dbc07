// A browser that cannot run the game is told so, never shown a blank page.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("without WebGL", async ({ serve, player }) => {
  await player.page.addInitScript(() => {
    const canvas = HTMLCanvasElement.prototype;
    canvas.getContext = new Proxy(canvas.getContext, {
      apply: (get, self, call) => (call[0] === "2d" ? Reflect.apply(get, self, call) : null),
    });
  });
  await player.page.goto((await serve(CALM)).url);
  await player.expectTold(en.failure.webgl);
});

test("without WebAssembly", async ({ serve, browser }) => {
  const page = await browser.newPage();
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto((await serve(CALM)).url);
  await expect(page.getByText(en.failure.webassembly)).toBeVisible();
  await page.close();
});

test("without JavaScript", async ({ serve, newPlayer }) => {
  const { page } = await newPlayer({ javaScriptEnabled: false });
  await page.goto((await serve(CALM)).url);
  await expect(page.locator("noscript p")).toBeVisible();
  expect(await page.locator("noscript p").textContent()).toBe(en.boot.no_script);
});

test("when the core does not download", async ({ serve, player }) => {
  await player.page.route("**/*.wasm", (route) => route.abort());
  await player.page.goto((await serve(CALM)).url);
  await player.expectTold(en.failure.download);
});

test("when the script does not download", async ({ serve, player }) => {
  await player.page.route("**/*.js", (route) => route.abort());
  await player.page.goto((await serve(CALM)).url);
  await expect(player.page.getByText(en.boot.slow)).toHaveCSS("opacity", "1");
});

test("but one that blocks storage plays", async ({ serve, player }) => {
  await player.page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await player.join((await serve(CALM)).url);
  expect(player.complaints).toEqual([]);
});
