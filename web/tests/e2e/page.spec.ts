// What the page shows, and what it costs to load and to play.
import { expect, type Page, type Response } from "@playwright/test";
import { engageAutopilot } from "./rig/autopilot";
import { PHONE, test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("names in any script, and markup, stay text", async ({ serve, player }) => {
  const { url } = await serve(CALM);
  const { page } = player;
  for (const name of ["<b>x</b> &amp; {{rank}}", "🐍 蛇のヘビ ثعبان"]) {
    await player.join(url, name);
    await expect(page.locator("[aria-current=true] bdi")).toHaveText(name);
    expect(await page.evaluate(() => window.painted)).toContain(name);
    await page.evaluate(() => sessionStorage.clear());
  }
  expect(player.complaints).toEqual([]);
});

async function expectApartAndOnScreen(page: Page, selector: string, count: number) {
  await expect(page.locator(selector)).toHaveCount(count);
  const faults = await page.locator(selector).evaluateAll((elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return elements.flatMap((element, i) => {
      const { left, top, right, bottom } = boxes[i];
      const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      const overlaps = boxes
        .slice(0, i)
        .some((b) => b.left < right && left < b.right && b.top < bottom && top < b.bottom);
      return outside || overlaps ? [element.outerHTML.slice(0, 60)] : [];
    });
  });
  expect(faults).toEqual([]);
}

test("nothing overlaps on a phone, upright or turned", async ({ serve, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const { url } = await serve({ ...CALM, "room.bots": 10, "arena.shield_seconds": 30 });
  const inBothOrientations = async (selector: string, count: number) => {
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expectApartAndOnScreen(page, selector, count);
    }
  };
  await page.goto(url);
  await inBothOrientations(".logo, .tagline, form > *", 5);
  await player.join(url, "W".repeat(24));
  await expect(page.getByRole("listitem")).toHaveCount(10);
  await inBothOrientations(".hud > *", 4);
});

test("the first load is at most 400 kB with gzip", async ({ serve, player }) => {
  const responses: Response[] = [];
  player.page.on("response", (response) => responses.push(response));
  await player.join((await serve(CALM)).url);

  const files = responses.filter((response) => response.request().method() === "GET");
  expect(files.map((file) => file.url()).join()).toMatch(/\.wasm/);
  let bytes = 0;
  for (const file of files) {
    const { headers } = await fetch(file.url(), { headers: { "Accept-Encoding": "gzip" } });
    expect(headers.get("Content-Length")).toMatch(/^\d+$/);
    bytes += Number(headers.get("Content-Length"));
  }
  console.log(`First load: ${bytes} bytes in ${files.length} files`);
  expect(bytes).toBeLessThanOrEqual(400_000);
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
    if (await page.getByRole("alertdialog").isVisible()) await page.keyboard.press("Enter");
    await page.waitForTimeout(500);
  }
  const bytesPerSecond = Math.round((bytes / frames) * TICKS_PER_SECOND);
  console.log(`Payload: ${bytesPerSecond} bytes a second`);
  expect(bytesPerSecond).toBeLessThanOrEqual(2000);
  expect(player.complaints).toEqual([]);
});
