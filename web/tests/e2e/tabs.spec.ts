// One person with several tabs or devices, and what happens to their account meanwhile.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { logIn, PASSWORD, sheetOf, submit } from "./rig/accounts";
import { ApiUser, apiAdmin, giveAccount } from "./rig/api";
import { chatTexts, say } from "./rig/chat";
import { STILL, test } from "./rig/fixtures";
import { openSoloGame } from "./rig/grid";
import { Player } from "./rig/player";
import { CALM } from "./rig/server";

const SKIN = { head: 1, body: [2, 3], trail: "ice" };

async function secondTab({ page }: Player, url: string): Promise<Player> {
  const tab = new Player(await page.context().newPage());
  await tab.page.goto(url);
  return tab;
}

function stored({ page }: Player, name: string): Promise<unknown> {
  return page.evaluate((key) => JSON.parse(localStorage[key]), `coil:/:${name}`);
}

test("an older tab overwrites no newer name, skin, setting or grid choice", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const older = await newPlayer(STILL);
  await older.page.goto(url);
  await openSoloGame(older, "Classic");
  const newer = await secondTab(older, url);
  await newer.page.getByLabel("Your name").fill("Newer");
  await newer.button("Skin").click();
  await newer.page.getByRole("radio", { name: en.trail.none }).check();
  await newer.button("Close").click();
  await newer.button("Settings").click();
  await newer.page.getByLabel(en.settings.mute).check();
  await newer.button("Close").click();
  await openSoloGame(newer, "Classic");
  await newer.page.getByRole("slider", { name: "Board" }).fill("20");
  await newer.page.close();

  await older.page.getByRole("slider", { name: "Step" }).fill("200");
  await older.button("Menu").click();
  await older.button("Settings").click();
  await older.page.getByLabel(en.settings.show_stats).check();
  await older.button("Close").click();
  await older.button("Play").click();
  await older.expectPlaying();
  await expect(older.page.locator(".leaderboard bdi")).toHaveText("Newer");
  expect(await stored(older, "skin")).toMatchObject({ trail: "none" });
  expect(await stored(older, "settings")).toMatchObject({ muted: true, showStats: true });
  expect(await stored(older, "grid")).toMatchObject({ size: 20, stepMs: 200 });
});

test("a skin from another device is worn, and one that was not saved is taken back", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const ada = await newPlayer(STILL);
  const { page } = ada;
  await giveAccount(ada, url, "Ada");
  await page.goto(url);
  await ada.button("Skin").click();
  const phone = new ApiUser(url);
  await phone.ask("POST", "login", { name: "Ada", password: PASSWORD });
  await phone.ask("PATCH", "me", { skin: SKIN });
  await expect(page.getByRole("radio", { name: en.trail.ice, exact: true })).toBeChecked();

  await page.route("**/api/me", (route) => route.abort());
  await page.getByRole("group", { name: en.skin.trail }).getByLabel("Confetti").click();
  await ada.expectRefused(en.refusal.unreachable);
  await expect(page.getByRole("radio", { name: en.trail.ice, exact: true })).toBeChecked();
  await ada.button("Close").click();

  const [joining] = await Promise.all([
    page.waitForRequest("**/api/join"),
    ada.button("Play").click(),
  ]);
  expect(joining.postDataJSON().skin, "the server knows the newest").toBeUndefined();
  await ada.expectPlaying();
});

test("a login in a second tab leaves the first one's chat working", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  await new ApiUser(url).ask("POST", "accounts", { name: "Lovelace", password: PASSWORD });
  const first = await newPlayer(STILL);
  await first.join(url);
  await first.button("Chat").click();
  await say(first, "before");
  const second = await secondTab(first, url);
  await logIn(second, "Lovelace");
  await expect(sheetOf(second).getByRole("heading", { name: "Lovelace" })).toBeVisible();
  await say(first, "after");
  await expect(chatTexts(first)).toHaveText(["before", "after"]);
});

test("a new password leaves this browser's other tab playing", async ({ serve, newPlayer }) => {
  const { url } = await serve(CALM);
  const playing = await newPlayer(STILL);
  await giveAccount(playing, url, "Ada");
  await playing.page.goto(url);
  await playing.button("Play").click();
  await playing.expectPlaying();
  const other = await secondTab(playing, url);
  await other.button("Account").click();
  await other.page.getByLabel("Manage").check();
  await other.page.locator("summary", { hasText: "Password" }).click();
  await submit(other, { "Current password": PASSWORD, "New password": "second secret" });
  await expect(other.page.getByText(en.account.password_changed)).toBeVisible();
  await playing.button("Chat").click();
  await say(playing, "still here");
  await expect(chatTexts(playing)).toHaveText(["still here"]);
  await playing.expectPlaying();
});

test("a renamed player is told, and a suspended one can log out", async ({ serve, newPlayer }) => {
  const server = await serve(CALM);
  const host = await apiAdmin(server);
  const ada = await newPlayer(STILL);
  const { page } = ada;
  const user = `admin/users/${await giveAccount(ada, server.url, "Ada")}`;
  await page.goto(server.url);
  await ada.button("Account").click();
  await expect(sheetOf(ada).getByRole("heading", { name: "Ada" })).toBeVisible();
  await host.ask("PATCH", user, { name: "Grace" });
  await expect(sheetOf(ada).locator(".banner")).toContainText(`${en.notice.renamed} Grace`);
  await expect(sheetOf(ada).getByRole("heading", { name: "Grace" })).toBeVisible();

  await page.goto("about:blank");
  await host.ask("PATCH", user, { name: "Hedy" });
  await page.goto(server.url);
  await expect(page.locator(".banner")).toContainText(`${en.notice.renamed} Hedy`);
  await expect(async () => {
    await host.ask("POST", "admin/announcements", { text: "Hear ye" });
    await expect(page.locator(".banner")).toContainText("Hear ye", { timeout: 5000 });
  }).toPass({ timeout: 45_000 });
  await ada.button("Dismiss").click();
  await expect(page.locator(".banner")).toContainText(`${en.notice.renamed} Hedy`);

  await host.ask("PUT", `${user}/suspension`, { reason: "cheating" });
  await expect(page.getByRole("alert")).toContainText(/Hedy.*suspended.*cheating/);
  await page.reload();
  await ada.button("Log out").click();
  await expect(page.getByLabel("Your name")).toBeEditable();
});
