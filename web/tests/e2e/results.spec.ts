// The page of a room's results.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { apiAdmin } from "./rig/api";
import { violations } from "./rig/axe";
import { parseCsv } from "./rig/csv";
import { PHONE } from "./rig/fixtures";
import { HostedRoom, test } from "./rig/hosted-room";

test("results appear by themselves, fit a phone, print whole, and download for the locale", async ({
  serve,
  newPlayer,
  sendCrowd,
}) => {
  const server = await serve({});
  const plan = { name: "Cup", mode: "teams", seats: 30, bots: 2 };
  const room = await HostedRoom.create(await apiAdmin(server), plan);
  sendCrowd(server.url, room.keys.room, 25);
  // English, with a decimal comma.
  const { page } = await newPlayer({ ...PHONE, locale: "en-ZA" });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.clock.install();
  await page.goto(`${server.url}?results=${room.keys.results_key}`);
  await expect(page.getByText(en.results.none)).toBeVisible();

  await room.expectMembers(25, ({ alive }) => alive);
  await room.start(2);
  await room.expectMembers(25, ({ best_size }) => best_size > 0);
  await room.act("end");
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(page.getByRole("heading", { name: "Cup" })).toBeVisible({ timeout: 1000 });
  }).toPass();
  const standings = page.getByRole("table", { name: en.results.standings });
  await page.getByRole("button", { name: "Show all 25" }).click();
  await expect(standings.getByRole("rowheader")).toHaveCount(25);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const round = page.getByRole("table", { name: "Round 1 of 2" });
  await expect(round.getByRole("rowheader")).toHaveCount(27);
  await expect(round.getByRole("rowheader", { name: /bot$/ })).toHaveCount(2);
  await page.emulateMedia({ media: "screen" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await violations(page)).toEqual([]);

  await page.getByRole("searchbox").fill("load 17");
  await expect(page.getByRole("rowheader")).toHaveText(["Load 17", "Load 17"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Rounds CSV" }).click(),
  ]);
  expect(parseCsv(readFileSync(await download.path(), "utf8"), ";")).toHaveLength(27);
  expect(fetched.filter((url) => /wasm|admin/.test(url))).toEqual([]);
});
