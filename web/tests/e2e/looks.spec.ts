// What the renderer shows, and how it copes with a weak device.
import { expect } from "@playwright/test";
import { BARE, countPixels, isGold, joinInGreen, type Region } from "./looks-pixels";
import { test } from "./rig/fixtures";
import { CALM } from "./rig/server";

const ABOUT_THE_HEAD: Region = [0.4, 0.35, 0.2, 0.3];

test("only the leader wears the crown", async ({ serve, newPlayer }) => {
  const { url } = await serve({ ...BARE, "arena.boost_drop_share": 0, "arena.speed_boost": 21 });
  const first = await newPlayer();
  const arena = await joinInGreen(first, url);
  await expect.poll(() => countPixels(arena, isGold, ABOUT_THE_HEAD)).toBeGreaterThan(30);

  const second = await joinInGreen(await newPlayer(), url);
  // Boosting costs mass, and so the lead. The key stays down until the server has acted on it.
  await first.page.keyboard.down("Space");
  await expect.poll(() => countPixels(second, isGold, ABOUT_THE_HEAD)).toBeGreaterThan(30);
  await first.page.keyboard.up("Space");
  await expect.poll(() => countPixels(arena, isGold, ABOUT_THE_HEAD)).toBe(0);
});

test("a slow device gets a coarser picture, unless its player chose", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const open = async (quality: "auto" | "high") => {
    const viewport = { width: 200, height: 200 };
    const { page } = await newPlayer({ viewport, deviceScaleFactor: 2, choices: { quality } });
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) =>
        window.setTimeout(() => draw(performance.now()), 150);
    });
    await page.goto(url);
    return page.locator("#arena");
  };
  const chosen = await open("high");
  await expect(chosen).toHaveJSProperty("width", 400);
  await expect(await open("auto")).toHaveAttribute("height", /^[23]00$/);
  await expect(chosen).toHaveJSProperty("width", 400);
});
