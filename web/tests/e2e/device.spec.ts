// The screen: full, and lit for as long as a game lasts.
import { expect } from "@playwright/test";
import { setHidden } from "./device-tab";
import { test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("a game keeps the screen lit, again after a hidden spell, and can fill it", async ({
  serve,
  player,
}) => {
  const { page } = player;
  // A headless browser has no screen to keep lit, and refuses the real lock.
  await page.addInitScript(() => {
    const held = new Set();
    Object.assign(window, { held });
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void held.delete(lock) };
      held.add(lock);
      return lock as WakeLockSentinel;
    };
  });
  const locks = () => page.evaluate("held.size");
  await page.goto((await serve(CALM)).url);
  await player.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await player.button("Leave full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  expect(await locks()).toBe(0);

  await player.button("Play").click();
  await expect.poll(locks).toBe(1);
  await setHidden(page, true);
  await expect.poll(locks).toBe(0);
  await setHidden(page, false);
  await expect.poll(locks).toBe(1);
});
