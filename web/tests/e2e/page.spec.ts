// What the page shows, and what it costs to load and to play.
import { expect, type Response } from "@playwright/test";
import { engageAutopilot } from "./rig/autopilot";
import { test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("names in any script, and markup, stay text", { tag: "@firefox" }, async ({
  serve,
  player,
}) => {
  const { url } = await serve(CALM);
  const { page } = player;
  for (const name of ["<b>x</b> &amp; {{rank}}", "🐍 蛇のヘビ ثعبان"]) {
    await player.join(url, name);
    await expect(page.locator("[aria-current=true] bdi")).toHaveText(name);
    await expect.poll(() => page.evaluate(() => window.painted)).toContain(`\u2068${name}\u2069`);
    await page.evaluate(() => sessionStorage.clear());
  }
  expect(player.complaints).toEqual([]);
});

test("the first load is at most 300 kB with gzip", async ({ serve, player }) => {
  const responses: Response[] = [];
  player.page.on("response", (response) => responses.push(response));
  await player.join((await serve(CALM)).url);

  const files = responses.filter(
    (response) => response.request().method() === "GET" && !response.url().includes("/events"),
  );
  expect(files.map((file) => file.url()).join()).toMatch(/\.wasm/);
  expect(files.map((file) => file.url()).join()).not.toMatch(
    /admin|round-panels|mode-layers|cosmetics/,
  );
  let bytes = 0;
  for (const file of files) {
    const { headers } = await fetch(file.url(), { headers: { "Accept-Encoding": "gzip" } });
    expect(headers.get("Content-Length")).toMatch(/^\d+$/);
    bytes += Number(headers.get("Content-Length"));
  }
  console.log(`First load: ${bytes} bytes in ${files.length} files`);
  expect(bytes).toBeLessThanOrEqual(300_000);
});

test("a player in the default arena receives at most 2 kB a second", async ({ serve, player }) => {
  const TICKS_PER_SECOND = 30;
  const SECONDS = 20;
  const { page } = player;
  let [frames, bytes] = [0, 0];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      frames++;
      bytes += payload.length;
    }),
  );
  await player.join((await serve({})).url);
  await engageAutopilot(page);
  // Counted in frames, one a tick, so that a slow machine does not flatter the figure.
  while (frames < SECONDS * TICKS_PER_SECOND) {
    if (await player.button("Play again").isVisible()) await page.keyboard.press("Enter");
    await page.waitForTimeout(500);
  }
  const bytesPerSecond = Math.round((bytes / frames) * TICKS_PER_SECOND);
  console.log(`Payload: ${bytesPerSecond} bytes a second`);
  expect(bytesPerSecond).toBeLessThanOrEqual(2000);
  expect(player.complaints).toEqual([]);
});
