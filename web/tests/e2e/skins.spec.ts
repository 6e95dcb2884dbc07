// The skin editor, and who sees its work.
import { expect, type Page } from "@playwright/test";
import { TRAILS } from "../../src/core/skin";
import { countPixels, isGreen, isPink, litPixels, type Region, type Rgb } from "./looks-pixels";
import { PHONE, test } from "./rig/fixtures";
import { passFrames } from "./rig/frames";
import { CALM } from "./rig/server";

const BEHIND_THE_TAIL: Region = [0, 0, 0.33, 1];

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const stripes = (page: Page) => page.getByRole("radio", { name: "Stripe" });
const preview = (page: Page) => page.getByRole("img", { name: "Your snake" }).locator("canvas");

async function openEditor(page: Page, url: string) {
  await page.goto(url);
  await page.getByRole("button", { name: "Skin" }).click();
}

/** The share of the pixels in each class: twelve hues, each in five degrees of paleness. */
function spectrum(pixels: Rgb[]): number[] {
  const shares = new Array(12 * 5).fill(0);
  for (const [r, g, b] of pixels) {
    const turn = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI);
    const paleness = Math.floor((5 * Math.min(r, g, b)) / (Math.max(r, g, b) + 1));
    shares[12 * paleness + (Math.round(12 * turn + 12) % 12)] += 1 / pixels.length;
  }
  return shares;
}

test("an edited skin outlasts a reload, and others see it", async ({ serve, newPlayer }) => {
  const { url } = await serve({ ...CALM, "arena.food_density": 0, "arena.shield_seconds": 0 });
  const ada = await newPlayer(PHONE);
  const { page } = ada;
  await openEditor(page, url);
  await page.getByRole("button", { name: "Bumblebee" }).click();
  await radio(page, "Stripe 1").check();
  await radio(page, "Leaf").check();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Add a stripe" }).focus();
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press("Enter");
  await expect(stripes(page)).toHaveCount(8);
  const sheet = page.locator(".sheet-body");
  expect(await sheet.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.getByRole("button", { name: "Remove this stripe" }).focus();
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press("Enter");
  await expect(stripes(page)).toHaveCount(1);
  await radio(page, "Head").check();
  await radio(page, "Magenta").check();

  await openEditor(page, url);
  await expect(radio(page, "Magenta")).toBeChecked();
  await expect(radio(page, "Ice")).toBeChecked();
  await expect.poll(() => countPixels(preview(page), isGreen)).toBeGreaterThan(1000);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play" }).click();
  await ada.expectPlaying();

  const { rooms } = await (await fetch(`${url}api/rooms`)).json();
  const watcher = (await newPlayer()).page;
  await watcher.goto(`${url}?room=${rooms[0].room}`);
  await watcher.getByRole("button", { name: "Watch" }).click();
  await expect.poll(() => watcher.evaluate(() => window.painted.length)).toBeGreaterThan(0);
  const arena = watcher.locator("#arena");
  await expect.poll(() => countPixels(arena, isGreen)).toBeGreaterThan(500);
  await expect.poll(() => countPixels(arena, isPink)).toBeGreaterThan(20);
  expect(ada.complaints).toEqual([]);
});

test("each trail has colours of its own, and none has none", async ({ serve, newPlayer }) => {
  const { page } = await newPlayer({ viewport: { width: 300, height: 400 } });
  // A damaged stored skin must not keep the editor from opening.
  await page.addInitScript(() => localStorage.setItem("coil:/:skin", '{"head":'));
  await openEditor(page, (await serve(CALM)).url);

  const spectra = new Map<string, number[]>();
  for (const trail of TRAILS.slice(1)) {
    await page.getByRole("radio", { name: new RegExp(`^${trail}$`, "i") }).dispatchEvent("click");
    const pixels: Rgb[] = [];
    const gather = async () => pixels.push(...(await litPixels(preview(page), BEHIND_THE_TAIL)));
    await expect.poll(gather, { intervals: [250] }).toBeGreaterThan(600);
    spectra.set(trail, spectrum(pixels));
  }
  for (const [one, first] of spectra) {
    for (const [other, second] of spectra) {
      const shared = first.reduce((sum, share, i) => sum + Math.min(share, second[i]), 0);
      if (one < other) expect.soft(shared, `${one} and ${other}`).toBeLessThan(0.8);
    }
  }

  await radio(page, "None").check();
  await passFrames(page, 30);
  expect(await litPixels(preview(page), BEHIND_THE_TAIL)).toEqual([]);
});
