// The skin editor, and who sees its work.
import { expect, type Page } from "@playwright/test";
import { SKIN_PARTS, TRAILS } from "../../src/core/skin";
import en from "../../src/locales/en.json" with { type: "json" };
import {
  BARE,
  countPixels,
  isGreen,
  isPink,
  joinInGreen,
  litPixels,
  loseAndRestoreContext,
  type Region,
  type Rgb,
} from "./looks-pixels";
import { PHONE, STILL, test } from "./rig/fixtures";
import { passFrames } from "./rig/frames";
import { CALM } from "./rig/server";

const BEHIND_THE_TAIL: Region = [0, 0, 0.33, 1];

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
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

function expectAllToDiffer(spectra: Map<string, number[]>): void {
  for (const [one, first] of spectra) {
    for (const [other, second] of spectra) {
      const shared = first.reduce((sum, share, i) => sum + Math.min(share, second[i]), 0);
      if (one < other) expect.soft(shared, `${one} and ${other}`).toBeLessThan(0.8);
    }
  }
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
    await group(page, "Trail")
      .getByRole("radio", { name: new RegExp(`^${trail}$`, "i") })
      .dispatchEvent("click");
    const pixels: Rgb[] = [];
    const gather = async () => pixels.push(...(await litPixels(preview(page), BEHIND_THE_TAIL)));
    await expect.poll(gather, { intervals: [250] }).toBeGreaterThan(600);
    spectra.set(trail, spectrum(pixels));
  }
  expectAllToDiffer(spectra);

  await radio(page, "None").check();
  await passFrames(page, 30);
  expect(await litPixels(preview(page), BEHIND_THE_TAIL)).toEqual([]);
});

test("others see a hat, markings and eyes, and the hat gives way to the crown", async ({
  serve,
  newPlayer,
}) => {
  // None of these is on a plain green snake, its crown or its name.
  const isWizardHat = ([r, g, b]: Rgb) => b > 170 && r > 1.2 * g && b > 1.4 * r;
  const isTigerStripe = ([r, g, b]: Rgb) => r > 130 && g > 0.5 * r && g < 0.68 * r && b < 0.3 * r;
  const isCatEye = ([r, g, b]: Rgb) => g > 170 && r > 0.5 * g && r < 0.9 * g && b < 0.4 * g;
  const { url } = await serve({
    ...BARE,
    "arena.boost_drop_share": 0,
    "arena.speed_boost": 21,
    "arena.radius_small": 50,
  });
  const ada = await newPlayer(STILL);
  const { page } = ada;
  await page.addInitScript(() => {
    if (location.host)
      localStorage["coil:/:progress"] = JSON.stringify({ totals: { kills: 1000 } });
  });
  await openEditor(page, url);
  for (const name of ["Tiger", "Cat", "Wizard"]) await radio(page, name).check();
  await page.getByRole("button", { name: "Shuffle" }).click();
  await page.getByRole("button", { name: "Bumblebee" }).click();
  await radio(page, "Stripe 2").check();
  await page.getByRole("button", { name: "Remove this stripe" }).click();
  await radio(page, "Head").check();
  await radio(page, "Black").check();
  await radio(page, "None").check();
  await ada.join(url);
  const own = page.locator("#arena");
  await expect.poll(() => countPixels(own, isCatEye)).toBeGreaterThan(20);
  await expect.poll(() => countPixels(own, isWizardHat)).toBe(0);

  await joinInGreen(await newPlayer(STILL), url, "Bo");
  // Boosting costs mass, and so the lead.
  await page.keyboard.down("Space");
  await expect.poll(() => countPixels(own, isWizardHat)).toBeGreaterThan(40);
  await page.keyboard.up("Space");

  const { rooms } = await (await fetch(`${url}api/rooms`)).json();
  const watcher = await newPlayer(STILL);
  await watcher.page.goto(`${url}?room=${rooms[0].room}`);
  await watcher.button("Watch").click();
  const watched = watcher.page.getByRole("region", { name: en.watch.title }).locator("bdi");
  // Until the first press, the game picks whom to follow.
  await expect(async () => {
    await watcher.button("Next").click();
    await watcher.passTicks(10);
    expect(await watched.innerText()).toBe("Ada");
  }).toPass();
  const arena = watcher.page.locator("#arena");
  const expectAllParts = async () => {
    await expect.poll(() => countPixels(arena, isWizardHat)).toBeGreaterThan(40);
    await expect.poll(() => countPixels(arena, isCatEye)).toBeGreaterThan(20);
    await expect.poll(() => countPixels(arena, isTigerStripe)).toBeGreaterThan(300);
  };
  await expectAllParts();
  await loseAndRestoreContext(arena);
  await expectAllParts();
  expect(ada.complaints).toEqual([]);
});

test("each burst has colours of its own", async ({ serve, newPlayer }) => {
  const { page } = await newPlayer({ viewport: { width: 300, height: 400 } });
  await page.addInitScript(() => {
    localStorage.setItem("coil:/:skin", '{"head":100,"body":[100],"trail":"none"}');
    // Each frame takes 0.1 s by the page's clock, however slow the machine is.
    const request = window.requestAnimationFrame;
    let [realMs, steppedMs] = [0, 0];
    window.requestAnimationFrame = (draw) =>
      request((nowMs) => {
        if (nowMs !== realMs) [realMs, steppedMs] = [nowMs, steppedMs + 100];
        draw(steppedMs);
      });
  });
  await openEditor(page, (await serve(CALM)).url);
  // The pictures are painted once the bursts have been fetched.
  await expect(group(page, "Hat").locator("canvas").last()).toHaveAttribute("width");

  const spectra = new Map<string, number[]>();
  for (const burst of SKIN_PARTS.burst) {
    const choice = group(page, en.skin.burst).getByLabel(en.cosmetics.burst[burst]);
    const pixels = await litPixels(preview(page), undefined, {
      click: await choice.elementHandle(),
      frames: 5,
    });
    expect(pixels.length, burst).toBeGreaterThan(50);
    spectra.set(burst, spectrum(pixels));
  }
  expectAllToDiffer(spectra);
});
