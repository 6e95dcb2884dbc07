// Replays: saving a clip, the viewer, files of this and other releases, and the admins' part.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { apiAdmin } from "./rig/api";
import { becomeAdmin, confirm, openTab } from "./rig/console";
import { runInto } from "./rig/deaths";
import { PHONE, STILL, test } from "./rig/fixtures";
import { HostedRoom } from "./rig/hosted-room";
import { coil, OLD_FILE, openFile, seek, shownSeconds } from "./rig/replays";
import { CALM, MORTAL } from "./rig/server";

function camera(page: Page) {
  return page.getByLabel(en.replay.camera);
}

function followed(page: Page) {
  return page.locator('.replay-leaders [aria-current="true"]');
}

async function saveDownload(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return download.path();
}

/** Resolves to it as a data: URL. Playwright does not hear of Firefox's downloads. */
async function saveVideo(page: Page): Promise<string> {
  const spy = await page.evaluateHandle(() => {
    const create = URL.createObjectURL;
    const reader = new FileReader();
    URL.createObjectURL = (blob) => {
      reader.readAsDataURL(new Blob([blob as Blob], { type: "video/webm" }));
      return create(blob);
    };
    return reader;
  });
  await page.getByRole("button", { name: en.replay.video }).click();
  await expect.poll(() => spy.evaluate(({ result }) => result !== null)).toBe(true);
  return spy.evaluate(({ result }) => result as string);
}

test("a death is saved once, and its link opens at a moment, for the admin too", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(MORTAL);
  const [ada, bob] = [await newPlayer(STILL), await newPlayer(STILL)];
  await bob.join(server.url, "<b>Bob</b>");
  await ada.join(server.url, "Ada");
  await ada.passTicks(45);
  await runInto(ada, bob);
  await ada.button(en.report.action).click();
  await ada.page.getByLabel(en.report.reason).fill("Walls me in");
  await ada.page.keyboard.press("Enter");
  await ada.button(en.replay.save).dblclick();
  const opened = ada.page.context().waitForEvent("page");
  await ada.button(en.replay.watch_clip).click();
  const page = await opened;

  await expect(followed(page)).toContainText("Ada");
  await expect(page.locator(".timeline .victim")).toHaveAttribute("d", /^M\d+ 0v1$/);
  await page.locator(".timeline input").press("End");
  await expect(page.locator(".replay-feed")).toContainText("<b>Bob</b>");
  await seek(page, 1);
  await camera(page).selectOption({ label: "<b>Bob</b>" });
  await page.getByRole("button", { name: en.replay.share }).click();
  const link = await page.getByLabel(en.replay.link, { exact: true }).inputValue();
  expect(
    coil("replay", "check", await saveDownload(page, en.replay.download)).ticks,
  ).toBeGreaterThan(30);

  await bob.page.goto(server.url + new URL(link).search);
  await expect(followed(bob.page)).toContainText("Bob");
  expect(await shownSeconds(bob.page)).toBe(1);
  await page.goto(`${server.url}?replay`);
  await expect(page.getByRole("listitem")).toHaveCount(1);

  await becomeAdmin(bob, server);
  await openTab(bob, en.admin.tabs.reports);
  const evidence = await bob.page.getByRole("link", { name: en.replay.watch }).getAttribute("href");
  await openTab(bob, en.admin.tabs.replays);
  await bob.page.getByLabel(en.admin.replays.find).fill(link);
  await expect(bob.page.locator("tbody tr")).toHaveCount(1);
  await confirm(bob, en.admin.reports.delete);
  await page.getByRole("listitem").getByRole("link").click();
  await expect(page.getByRole("alertdialog")).toContainText(en.refusal.no_replay);
  await bob.page.goto(server.url + evidence);
  await expect(followed(bob.page)).toContainText("Bob");
});

test("a round is linked from its results, behind the join code, and plays by touch", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({});
  const admin = await apiAdmin(server);
  const room = await HostedRoom.create(admin, { name: "Cup", mode: "hill", teams: 2, bots: 5 });
  const ada = await newPlayer({ ...PHONE, ...STILL });
  const { page } = ada;
  await ada.join(`${server.url}?room=${room.keys.room}`);
  await room.start();
  await page.getByRole("timer").waitFor();
  await ada.passTicks(45);
  await room.act("end");
  await expect(async () => {
    await page.goto(`${server.url}?results=${room.keys.results_key}`);
    await page.getByRole("link", { name: en.replay.watch }).waitFor({ timeout: 2000 });
  }).toPass();
  const link = await page.getByRole("link", { name: en.replay.watch }).getAttribute("href");

  await admin.ask("PATCH", "admin/settings", { "access.join_code": "sesame" });
  const stranger = await newPlayer({ ...PHONE, ...STILL });
  await stranger.page.goto(server.url + link);
  await stranger.page.getByLabel(en.join_code.code).fill("sesame");
  await stranger.page.keyboard.press("Enter");
  await expect(stranger.page.getByRole("heading", { name: "Cup" })).toBeVisible();
  await stranger.button(en.replay.play).tap();
  await expect(stranger.page.locator(".replay-leaders")).toContainText(en.round.over);
  await expect(stranger.button(en.replay.play)).toBeVisible();
  await camera(stranger.page).selectOption("free");
  await stranger.button(en.replay.zoom_out).tap();
  expect(stranger.complaints.filter((line) => !line.includes("403"))).toEqual([]);
});

test("a file of a build with other movement plays by keyboard, and films @firefox", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer({ ...STILL, viewport: { width: 640, height: 400 } });
  const { page } = player;
  await page.goto(`${(await serve(CALM)).url}?replay`);
  await openFile(page, OLD_FILE);
  await expect.poll(() => shownSeconds(page)).toBe(0);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("KeyL");
  await expect.poll(() => shownSeconds(page)).toBe(10);
  await camera(page).selectOption({ label: "Bot 3 (bot)" });
  await expect(camera(page).locator("option:checked")).toContainText("Bot 3");
  const canvas = page.locator(".replay-stage canvas");
  const picture = await canvas.screenshot();

  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(200, 150, { steps: 3 });
  await page.mouse.up();
  await expect(camera(page)).toHaveValue("free");
  await expect.poll(async () => picture.equals(await canvas.screenshot())).toBe(false);
  await page.keyboard.press("KeyC");
  await expect(page.getByRole("img", { name: en.hud.map })).toBeVisible();
  await page.keyboard.press("KeyC");
  for (const _ of [2, 4, 8]) await page.keyboard.press("Period");
  await expect(page.getByLabel(en.replay.speed)).toHaveValue("8");

  await player.button(en.replay.share).click();
  const video = await saveVideo(page);
  // The old build's winner. Under the rules that it was changed from, Bot 6 wins.
  await expect(page.locator(".replay-leaders li").first()).toHaveText("1Bot 8bot21");
  const blank = await page.context().newPage();
  const size = await blank.evaluate(async (src) => {
    const film = Object.assign(document.createElement("video"), { src });
    await new Promise((resolve, reject) =>
      Object.assign(film, { onloadeddata: resolve, onerror: reject }),
    );
    return film.videoWidth / film.videoHeight;
  }, video);
  expect(size).toBeCloseTo(640 / 400, 1);
  // In Firefox, Playwright adds a style for each screenshot, which the page's policy blocks.
  expect(player.complaints.filter((line) => !line.includes("style-src-elem"))).toEqual([]);
});

test("a bad file is refused by name, and a stranger's module gets no rights and is stopped", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  const { url } = await serve(CALM);
  const whole = readFileSync(OLD_FILE);
  const recording = whole.subarray(0, 24 + whole.readUInt32LE(12));
  const withModule = (hex: string) =>
    Buffer.concat([recording, gzipSync(Buffer.from(`0061736d01000000${hex}`, "hex"))]);
  // (import "self" "fetch" (func))
  const importsFetch = withModule("010401600000020e010473656c660566657463680000");
  // (func $forever (loop (br 0))) (start $forever)
  const neverEnds = withModule("010401600000030201000801000a0901070003400c000b0b");
  const { faults } = en.replay;
  const cases: [Buffer, string][] = [
    [Buffer.from("name,score\n"), faults.not_a_replay],
    [whole.subarray(0, 200), faults.cut],
    [whole.subarray(0, -5), faults.cut],
    [Buffer.from(whole).fill(7, 100, 110), faults.damaged],
    [Buffer.concat([recording, gzipSync(Buffer.alloc(50_000_000))]), faults.cut],
    [importsFetch, faults.damaged],
  ];
  await page.goto(`${url}?replay`);
  for (const [file, message] of cases) {
    await openFile(page, file);
    await player.expectTold(message);
    await page.getByRole("link", { name: en.replay.title }).click();
  }

  await page.clock.install();
  await page.reload();
  const started = page.waitForEvent("worker");
  await openFile(page, neverEnds);
  const worker = await started;
  const stopped = new Promise((resolve) => worker.on("close", resolve));
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByRole("alertdialog")).toContainText(faults.damaged, { timeout: 200 });
  }).toPass();
  await stopped;
});

test("with the server stopped, a solo game's clip is saved, listed and played", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const player = await newPlayer({ ...STILL, serviceWorkers: "allow" });
  const { page } = player;
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await player.button(en.action.play).waitFor();
  await server.stop();
  await page.reload();
  await player.button(en.solo.arena).click();
  await page.locator(".stamina").waitFor();
  // Straight on, it soon meets a bot or the border.
  await page.evaluate(() => {
    for (let ms = 0; window.look().own && ms < 600_000; ms += 100)
      window.cores.at(-1)?.coil_draw(1e6 + ms);
  });
  await player.button(en.replay.save).click();
  await player.button(en.replay.watch_clip).waitFor();
  await player.button(en.action.menu).click();
  await page.getByRole("link", { name: en.replay.title }).click();
  await page.getByRole("listitem").getByRole("link").click();
  await expect.poll(() => shownSeconds(page)).toBe(0);
  await player.button(en.replay.share).click();
  await expect(page.getByText(en.replay.no_link)).toBeVisible();
  expect(
    coil("replay", "check", await saveDownload(page, en.replay.download)).ticks,
  ).toBeGreaterThan(30);
});
