// What a player hears, and the MP3s with which they replace it.
import { expect, type Page } from "@playwright/test";
import { setHidden } from "./device-tab";
import { test } from "./rig/fixtures";
import { CALM } from "./rig/server";
import { plantEar } from "./sound-spy";

const LONG_BOOST = { ...CALM, "arena.speed_boost": 60, "arena.stamina_seconds": 600 };

/** Silent frames of 24 ms: MPEG-1 layer III, 32 kbit/s, 48 kHz, mono. */
function mp3(name: string, seconds: number) {
  const frame = Buffer.alloc(96);
  frame.set([0xff, 0xfb, 0x14, 0xc0]);
  const buffer = Buffer.concat(Array(Math.round(seconds / 0.024)).fill(frame));
  return { name, mimeType: "audio/mpeg", buffer };
}

const openSettings = (page: Page) => page.getByRole("button", { name: "Settings" }).click();
const slot = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const choose = (page: Page, name: string, file: ReturnType<typeof mp3>) =>
  slot(page, name).locator("input").setInputFiles(file);

test("a spawn, eating and a boost are heard, but not in a hidden tab or when muted", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const listen = await plantEar(page);
  await page.goto((await serve({ ...LONG_BOOST, "arena.food_reach": 200 })).url);
  await page.getByLabel("Your name").click();
  await expect.poll(listen).toMatchObject({ state: "running", hertz: [] });
  await player.button("Play").click();
  // The three notes of a spawn start from middle C, below any bite.
  await expect.poll(async () => (await listen()).hertz.length).toBeGreaterThan(3);
  expect((await listen()).hertz.map(Math.round)).toContain(262);

  await page.keyboard.down("Space");
  await expect.poll(listen).toMatchObject({ buffers: [{ loop: true, stopped: false }] });
  await expect.poll(async () => (await listen()).peak).toBeGreaterThan(0.005);
  await page.keyboard.up("Space");
  await expect.poll(listen).toMatchObject({ buffers: [{ stopped: true }] });

  await setHidden(page, true);
  await expect.poll(listen).toMatchObject({ state: "suspended" });
  await setHidden(page, false);
  await expect.poll(listen).toMatchObject({ state: "running" });

  await openSettings(page);
  await page.getByLabel("Mute").check();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  const { hertz, buffers } = await listen();
  await page.keyboard.down("Space");
  await player.expectBoost(true);
  await expect.poll(listen).toMatchObject({ hertz, buffers, state: "suspended" });
  expect(player.complaints).toEqual([]);
});

test("own MP3s outlast bad files and a reload, play in the game, and can be removed", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer({ choices: { quality: "low", reducedMotion: true } });
  const { page } = player;
  const listen = await plantEar(page);
  const smallArena = { "arena.world_area_min": 2, "arena.speed_boost": 440 };
  await page.goto((await serve({ ...LONG_BOOST, ...smallArena, "arena.shield_seconds": 0 })).url);
  await openSettings(page);
  await choose(page, "Boost", mp3("whoosh.mp3", 3));
  await choose(page, "Death", mp3("<b>Ouch 🐍.MP3", 10));
  await expect(slot(page, "Death")).toContainText("<b>Ouch 🐍.MP3");

  const words = Buffer.from("These are words, and not sound.");
  for (const [file, message] of [
    [{ name: "notes.txt", mimeType: "text/plain", buffer: words }, "not an MP3"],
    [{ ...mp3("renamed.mp3", 0), buffer: words }, "cannot be played"],
    [mp3("album.mp3", 300), "The limit is 1 MB"],
    [mp3("empty.mp3", 0), "cannot be played"],
    [mp3("song.mp3", 11), "The limit is 10 seconds"],
  ] as const) {
    await choose(page, "Death", file);
    await expect(slot(page, "Death").getByRole("alert")).toContainText(message);
  }

  await page.reload();
  // The stored files are read in the background, and are listed once they can be played.
  await openSettings(page);
  await expect(slot(page, "Boost")).toContainText("whoosh.mp3");
  await player.button("Close").click();
  await player.button("Play").click();
  await player.expectPlaying();
  await page.keyboard.down("Space");
  await expect.poll(listen).toMatchObject({
    buffers: [
      { seconds: expect.closeTo(3, 0), loop: true, stopped: true },
      { seconds: expect.closeTo(10, 0), loop: false },
    ],
  });
  await page.keyboard.up("Space");

  await player.button("Menu").click();
  await openSettings(page);
  await slot(page, "Death").getByRole("button", { name: "Remove" }).click();
  await expect(slot(page, "Death")).toContainText("Built-in");
  await page.reload();
  await openSettings(page);
  await expect(slot(page, "Boost")).toContainText("whoosh.mp3");
  await expect(slot(page, "Death")).toContainText("Built-in");
});

test("where storage is blocked, an own MP3 plays, and the page says that it will not last", async ({
  serve,
  player: { page },
}) => {
  const listen = await plantEar(page);
  await page.addInitScript(() => {
    for (const area of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.goto((await serve(CALM)).url);
  await openSettings(page);
  await choose(page, "Kill", mp3("ha.mp3", 1));
  await expect(slot(page, "Kill").getByRole("alert")).toContainText("storage is blocked");
  await expect.poll(listen).toMatchObject({ state: "running" });
  await slot(page, "Kill").getByRole("button", { name: "Try" }).click();
  await expect.poll(listen).toMatchObject({ buffers: [{ seconds: expect.closeTo(1, 0) }] });
});
