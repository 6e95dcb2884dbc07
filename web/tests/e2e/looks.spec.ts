// What the renderer shows, and how it copes with a weak device.
import { expect } from "@playwright/test";
import { countPixels, isGold, isGreen, type Region } from "./looks-pixels";
import { test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { CALM } from "./rig/server";

const BARE = { ...CALM, "arena.food_density": 0, "arena.shield_seconds": 0 };
const ABOUT_THE_HEAD: Region = [0.4, 0.35, 0.2, 0.3];

async function joinInGreen(player: Player, url: string) {
  await player.page.addInitScript(() =>
    localStorage.setItem("coil:/:skin", '{"head":100,"body":[100],"trail":"none"}'),
  );
  await player.join(url);
  return player.page.locator("#arena");
}

test("only the leader wears the crown", async ({ serve, newPlayer }) => {
  const { url } = await serve({ ...BARE, "arena.boost_drop_share": 0 });
  const first = await newPlayer();
  const arena = await joinInGreen(first, url);
  await expect.poll(() => countPixels(arena, isGold, ABOUT_THE_HEAD)).toBeGreaterThan(30);

  const second = await joinInGreen(await newPlayer(), url);
  // Boosting costs mass, and so the lead.
  await first.page.keyboard.down("Space");
  await expect.poll(async () => (await first.own()).mass).toBeLessThan(300);
  await first.page.keyboard.up("Space");
  await expect.poll(() => countPixels(second, isGold, ABOUT_THE_HEAD)).toBeGreaterThan(30);
  await expect.poll(() => countPixels(arena, isGold, ABOUT_THE_HEAD)).toBe(0);
});

test("the picture comes back after the WebGL context is lost", async ({ serve, player }) => {
  const arena = await joinInGreen(player, (await serve(BARE)).url);
  await expect.poll(() => countPixels(arena, isGreen)).toBeGreaterThan(500);
  const gpu = await arena.evaluateHandle((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await gpu.evaluate((extension) => extension?.loseContext());
  await expect.poll(() => countPixels(arena, isGreen)).toBe(0);

  await gpu.evaluate((extension) => extension?.restoreContext());
  await expect.poll(() => countPixels(arena, isGreen)).toBeGreaterThan(500);
  await expect.poll(() => countPixels(arena, isGold)).toBeGreaterThan(30);
  expect(player.complaints.filter((text) => !text.includes("CONTEXT_LOST"))).toEqual([]);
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
    const arena = page.locator("#arena");
    await expect(arena).toHaveJSProperty("width", 400);
    return arena;
  };
  const chosen = await open("high");
  await expect(await open("auto")).not.toHaveJSProperty("width", 400);
  await expect(chosen).toHaveJSProperty("width", 400);
});
