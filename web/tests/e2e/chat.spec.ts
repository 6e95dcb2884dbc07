// Chat between real pages.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { PASSWORD, sheetOf, signUp } from "./rig/accounts";
import { ApiUser, apiAdmin, giveAccount } from "./rig/api";
import { chatTexts, field, say } from "./rig/chat";
import { hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { CALM, MORTAL } from "./rig/server";

const TEXT = "<img src=x> &amp; {{count}} $t(title) 蛇 ثعبان 🐍";

test("each channel reaches its own listeners, as typed, unless they mute the sender", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, blocked_words: "toad" });
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.join(url, "<b>Ada</b>");
  await ada.button("Chat").click();
  await say(ada, "to the room");
  await expect(chatTexts(ada)).toHaveText(["to the room"]);
  await ada.page.getByLabel("Everyone").check();
  await say(ada, "You toad");
  await ada.expectRefused(en.refusal.blocked_word);
  await expect(field(ada)).toHaveValue("You toad");
  await say(ada, TEXT);

  await signUp(bo, url, "Bo");
  await bo.button("Chat").click();
  await expect(chatTexts(bo)).toHaveText([TEXT]);
  await say(bo, "from the menu");
  await expect(chatTexts(ada)).toHaveText([TEXT, "from the menu"]);
  await expect(ada.page.locator(".messages").getByLabel(en.snake.account)).toHaveCount(1);

  await bo.button("<b>Ada</b>").click();
  await bo.button("Mute").click();
  await bo.page.reload();
  await bo.button("Play").click();
  await bo.expectPlaying();
  await bo.button("Chat").click();
  await bo.page.getByLabel("Everyone").check();
  await expect(chatTexts(bo)).toHaveText(["from the menu"]);
  await bo.page.getByText("1 muted").click();
  await bo.button("Unmute").click();
  await bo.page.getByLabel("This room").check();
  await expect(chatTexts(bo)).toHaveText(["to the room"]);
  expect(bo.complaints).toEqual([]);
});

test("typing never steers or boosts, and a death does not take the keys away", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await player.join((await serve(MORTAL)).url);
  const before = await player.own();
  await page.keyboard.press("Enter");
  await expect(field(player)).toBeFocused();
  for (const key of ["w", "Space", "d"]) await page.keyboard.press(key, { delay: 400 });
  const after = await player.own();
  expect(Math.cos(after.heading - before.heading)).toBeCloseTo(1, 4);
  expect(after.mass).toBeGreaterThanOrEqual(before.mass);
  await page.keyboard.press("Enter");
  await expect(page.locator(".recent-lines")).toHaveText("Ada w d");
  await expect(field(player)).toBeHidden();

  await page.keyboard.press("Enter");
  await hitTheBorder(player);
  await player.expectTold(en.death.border);
  await page.keyboard.type("oh no");
  await expect(field(player)).toHaveValue("oh no");
  await page.keyboard.press("Escape");
  await expect(player.button("Play again")).toBeFocused();
});

test("a guest is offered no chat on a server that keeps it for accounts", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { url } = await serve({ ...CALM, "chat.mode": "accounts" });
  await player.join(url);
  await expect(player.button("Chat")).toHaveCount(0);
  await player.page.evaluate(() => sessionStorage.clear());
  await signUp(player, url, "Bo");
  await expect(player.button("Chat")).toBeVisible();
});

const FAST_CHAT = {
  "chat.per_sender_minute": 1000,
  "chat.per_address_minute": 5000,
  "chat.per_channel_second": 50,
};

test("lines stand still under the pointer, and a report outlasts its line", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({ ...CALM, ...FAST_CHAT });
  const host = await apiAdmin(server);
  const pest = new ApiUser(server.url);
  await pest.ask("POST", "accounts", { name: "Pest", password: PASSWORD });
  const first = await host.say("first");
  for (let i = 0; i < 15; i++) await host.say("filler");
  const insult = await pest.say("insult");
  await pest.say("sorry");
  const ada = await newPlayer(STILL);
  const { page } = ada;
  await giveAccount(ada, server.url, "Ada");
  await page.goto(server.url);
  await ada.button("Chat").click();

  const name = page.locator(".messages").getByRole("button", { name: "Pest" }).first();
  await name.hover();
  const place = await name.boundingBox();
  await host.ask("DELETE", `admin/messages/${first}`);
  for (let i = 0; i < 5; i++) await host.say(`more ${i}`);
  await expect(chatTexts(ada).last()).toHaveText("more 4");
  await expect(chatTexts(ada).first()).toHaveText("filler");
  expect(await name.boundingBox()).toEqual(place);
  await page.mouse.move(0, 0);
  await expect(chatTexts(ada).last()).toBeInViewport();

  await name.click();
  await ada.button("Report").click();
  const reason = sheetOf(ada).getByLabel(en.report.reason);
  await reason.fill("rude");
  await host.ask("DELETE", `admin/messages/${insult}`);
  await expect(chatTexts(ada).filter({ hasText: "insult" })).toHaveCount(0);
  await expect(reason).toHaveValue("rude");
  await reason.press("Enter");
  await expect
    .poll(() => host.ask("GET", "admin/reports"))
    .toMatchObject({ rows: [{ reason: "rude", player: { name: "Pest" } }] });
  await expect(sheetOf(ada)).toHaveCount(0);

  await say(ada, "mine");
  await expect(chatTexts(ada).last()).toHaveText("mine");
  await page.reload();
  await ada.button("Chat").click();
  await page.locator(".messages").getByRole("button", { name: "Ada" }).click();
  await expect(page.locator(".messages .about")).toBeVisible();
  await expect(page.locator(".messages .about").getByRole("button")).toHaveCount(0);
});

test("an announcement reaches a guest on the menu", async ({ serve, newPlayer }) => {
  const server = await serve(CALM);
  const host = await apiAdmin(server);
  const { page } = await newPlayer(STILL);
  await page.goto(server.url);
  // Again, until the page's stream is open.
  await expect(async () => {
    await host.ask("POST", "admin/announcements", { text: "Hear ye" });
    await expect(page.locator(".banner bdi")).toHaveText("Hear ye", { timeout: 2000 });
  }).toPass({ timeout: 30_000 });
});
