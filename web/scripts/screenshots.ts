// Plays the real game, and saves its best moments as the pictures of the docs and of link previews.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Skin } from "../src/core/skin";
import { PRESETS } from "../src/skins/presets";
import { apiAdmin } from "../tests/e2e/rig/api";
import { engageAutopilot } from "../tests/e2e/rig/autopilot";
import { becomeAdmin, enterAsGhost, openTab, select, settingField } from "../tests/e2e/rig/console";
import { PHONE, STILL } from "../tests/e2e/rig/fixtures";
import { HostedRoom, test } from "../tests/e2e/rig/hosted-room";
import type { Player } from "../tests/e2e/rig/player";
import type { Sight, Spot } from "../tests/e2e/rig/spy";

const FOLDER = new URL("../../docs/images/", import.meta.url);
const PREVIEW = new URL("../public/preview.jpg", import.meta.url);
const MAX_BYTES = 300_000;
const PLAY_SECONDS = Number(process.env.PLAY_SECONDS ?? 60);
const DESKTOP = { viewport: { width: 1280, height: 720 }, choices: { quality: "high" } } as const;
const LIVELY = {
  "arena.start_mass": 200,
  "arena.start_giant_share": 0.04,
  "arena.mass_large": 6000,
  "arena.segments_large": 160,
  "arena.view_large": 1400,
  "arena.world_area_per_snake": 0.6,
  "arena.shield_seconds": 1,
};

function photograph(page: Page): Promise<Buffer> {
  return page.screenshot({ type: "jpeg", quality: 88 });
}

function save(name: string, picture: Buffer): void {
  expect(picture.length).toBeLessThan(MAX_BYTES);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(`${name}.jpg`, FOLDER), picture);
}

async function wear(page: Page, skin: Skin): Promise<void> {
  await page.addInitScript(
    (json) => localStorage.setItem("coil:/:skin", json),
    JSON.stringify(skin),
  );
}

/** Faces count most, then a boost, then bodies; only what is clear of the panels counts. */
function interest({ own, others, viewHalf }: Sight, reach: { x: number; y: number }): number {
  if (!own) return 0;
  const [centre] = own.body;
  const shown = ({ x, y }: Spot): boolean =>
    Math.abs(x - centre.x) < reach.x * viewHalf && Math.abs(y - centre.y) < reach.y * viewHalf;
  const faces = others.filter(({ body }) => shown(body[0]));
  const segments = others.flatMap(({ body }) => body.filter(shown));
  return 40 * faces.length + 50 * Math.max(0, ...faces.map(({ boost }) => boost)) + segments.length;
}

async function busiestMoment(player: Player, reach: { x: number; y: number }): Promise<Buffer> {
  const { page } = player;
  await engageAutopilot(page);
  const dead = page.getByRole("button", { name: "Play again" });
  // Software WebGL at this size can starve the page into that warning.
  const spoiler = dead.or(page.getByText("Poor connection")).first();
  let best: { score: number; picture?: Buffer } = { score: 0 };
  for (const end = Date.now() + PLAY_SECONDS * 1000; Date.now() < end; ) {
    await page.waitForTimeout(200);
    if (await dead.isVisible()) await page.keyboard.press("Enter");
    const score = interest(await player.look(), reach);
    if (score <= best.score || (await spoiler.isVisible())) continue;
    const picture = await photograph(page);
    if ((await player.look()).own && !(await spoiler.isVisible())) best = { score, picture };
  }
  if (!best.picture) throw new Error("No moment was fit for a picture.");
  return best.picture;
}

/** Waits until the menu's arena has several snakes near its camera, and no border. */
async function awaitCompany(page: Page): Promise<void> {
  const lively = (): boolean => {
    const { others, viewHalf, borderRadius } = window.look();
    const [leader] = others.sort((a, b) => b.mass - a.mass).map(({ body }) => body[0]);
    if (!leader || Math.hypot(leader.x, leader.y) > borderRadius - 0.7 * viewHalf) return false;
    const near = ({ x, y }: Spot): boolean =>
      Math.abs(x - leader.x + 0.4 * viewHalf) < viewHalf && Math.abs(y - leader.y) < viewHalf / 2;
    return others.filter(({ body }) => body.some(near)).length >= 4;
  };
  await expect.poll(() => page.evaluate(lively), { timeout: 240_000, intervals: [300] }).toBe(true);
}

test("arena", async ({ serve, newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  await wear(player.page, PRESETS.coral);
  await player.join((await serve(LIVELY)).url, "You");
  save("arena", await busiestMoment(player, { x: 0.65, y: 0.5 }));
});

test("link preview", async ({ serve, newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, viewport: { width: 1200, height: 630 } });
  await wear(player.page, PRESETS.prism);
  await player.join((await serve(LIVELY)).url, "You");
  // Without the panels, it suits a site of any name and language.
  await player.page.locator("#app").evaluate(({ style }) => style.setProperty("opacity", "0"));
  const picture = await busiestMoment(player, { x: 0.85, y: 0.45 });
  expect(picture.length).toBeLessThan(MAX_BYTES);
  writeFileSync(PREVIEW, picture);
});

test("phone", async ({ serve, newPlayer }) => {
  const viewport = { width: 390, height: 780 };
  const player = await newPlayer({ ...DESKTOP, ...PHONE, viewport, deviceScaleFactor: 1.5 });
  await wear(player.page, PRESETS.prism);
  await player.join((await serve(LIVELY)).url, "You");
  save("phone", await busiestMoment(player, { x: 0.45, y: 0.65 }));
});

test("menu and skins", async ({ serve, newPlayer }) => {
  const { page } = await newPlayer(DESKTOP);
  await wear(page, PRESETS.prism);
  await page.goto((await serve({})).url);
  await page.getByLabel("Your name").waitFor();
  await awaitCompany(page);
  save("menu", await photograph(page));
  await page.getByRole("button", { name: "Skin" }).click();
  await page.waitForTimeout(2000);
  await awaitCompany(page);
  save("skins", await photograph(page));
});

test("projector", async ({ serve, newPlayer, sendCrowd }) => {
  const server = await serve({ public_url: "http://192.168.1.20:8080" });
  const plan = { event: true, name: "Friday Cup", mode: "hill", teams: 3, seats: 40, bots: 12 };
  const room = await HostedRoom.create(await apiAdmin(server), { ...plan, power_ups: true });
  sendCrowd(server.url, room.keys.room, 24);
  await room.expectMembers(20, ({ alive }) => alive);
  await room.start(3);
  const { page } = await newPlayer(DESKTOP);
  await page.goto(`${server.url}?projector=${room.keys.projector_key}&view=field`);
  await page.waitForTimeout(PLAY_SECONDS * 1000);
  save("projector", await photograph(page));
});

test("console", async ({ serve, newPlayer }) => {
  const server = await serve({ ...LIVELY, "arena.shield_seconds": 30 });
  const host = await newPlayer({ ...DESKTOP, viewport: { width: 1280, height: 800 } });
  const { page } = host;
  await becomeAdmin(host, server);
  await host.button("I have saved it").click();
  await enterAsGhost(host);
  const ada = await newPlayer(STILL);
  await ada.join(server.url, "Ada");
  await select(host, "Ada");
  await page.waitForTimeout(3000);
  await host.button("Freeze").click();
  await page.waitForTimeout(3000);
  save("ghost", await photograph(page));
  await host.button("Leave").click();
  await openTab(host, "Settings");
  await settingField(host, "access.sign_ups").selectOption("false");
  save("settings", await photograph(page));
  await openTab(host, "Dashboard");
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.waitForTimeout(20_000);
  save("dashboard", await photograph(page));
});
