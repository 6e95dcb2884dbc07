// A programmed bot in a room with a person. json-bot.mjs was written from the docs alone.
import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { STILL, test } from "./rig/fixtures";
import type { RoomState } from "./rig/hosted-room";
import { askAsHost, createRoom, startRound } from "./rig/rooms";

const SCRIPT = fileURLToPath(new URL("json-bot.mjs", import.meta.url));
const running: ChildProcess[] = [];

function startBot(link: string): { output: string; status: () => number | null } {
  const child = spawn(process.execPath, [SCRIPT, link, "Robo"]);
  running.push(child);
  const bot = { output: "", status: () => child.exitCode };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      bot.output += text;
    });
  }
  return bot;
}

test.afterEach(() => {
  for (const child of running.splice(0)) child.kill("SIGKILL");
});

test("a bot plays over JSON while the owner allows it, and has its tag everywhere", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({ "room.grace_seconds": 60 });
  const owner = await newPlayer(STILL);
  const { page } = owner;
  const link = await createRoom(owner, server.url);
  const state = () => askAsHost<RoomState>(owner, "GET", "/state");
  const robo = async () => (await state()).members.find(({ name }) => name === "Robo");

  const refused = startBot(link);
  await expect.poll(() => refused.output).toContain("takes no bots");

  const allow = page.getByLabel(en.access.allow_bots);
  const answered = page.waitForResponse((answer) => answer.request().method() === "PATCH");
  await allow.check();
  await answered;
  const bot = startBot(link);
  const tagged = `Robo${en.snake.bot}`;
  await expect(page.getByRole("list", { name: "Members" })).toContainText(tagged);

  const projector = await newPlayer();
  await projector.page.goto(`${server.url}?projector=${(await state()).projector_key}`);
  await expect(projector.page.locator(".attendance")).toContainText(tagged);
  await projector.page.keyboard.press("Space");
  await expect
    .poll(() => projector.page.evaluate(() => window.painted))
    .toContain(`Robo (${en.snake.bot})`);
  await projector.page.close();

  await askAsHost(owner, "POST", "/code");
  await server.stop();
  await server.start();
  await expect.poll(async () => (await robo())?.connected).toBe(true);
  await page.keyboard.press("Escape");
  await startRound(owner, 600);
  await expect.poll(async () => (await robo())?.best_size).toBeGreaterThan(25);
  await expect(page.locator(".snake-name", { hasText: tagged }).first()).toBeAttached();

  await askAsHost(owner, "PATCH", "", { allow_bots: false });
  await expect.poll(bot.status).toBe(1);
  await expect.poll(() => bot.output).toContain("no_bots");
});
