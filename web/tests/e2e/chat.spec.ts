// Chat between real pages.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { signUp } from "./rig/accounts";
import { hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { CALM, MORTAL } from "./rig/server";

const TEXT = "<img src=x> &amp; {{count}} $t(title) 蛇 ثعبان 🐍";

const field = ({ page }: Player) => page.getByLabel("Message", { exact: true });
const said = ({ page }: Player) => page.getByRole("list", { name: "Messages" }).locator(".said");

async function say(player: Player, text: string) {
  await field(player).fill(text);
  await field(player).press("Enter");
}

test("each channel reaches its own listeners, as typed, unless they mute the sender", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, blocked_words: "toad" });
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.join(url, "<b>Ada</b>");
  await ada.button("Chat").click();
  await say(ada, "to the room");
  await expect(said(ada)).toHaveText(["to the room"]);
  await ada.page.getByLabel("Everyone").check();
  await say(ada, "You toad");
  await ada.expectRefused(en.refusal.blocked_word);
  await expect(field(ada)).toHaveValue("You toad");
  await say(ada, TEXT);

  await signUp(bo, url, "Bo");
  await bo.button("Chat").click();
  await expect(said(bo)).toHaveText([TEXT]);
  await say(bo, "from the menu");
  await expect(said(ada)).toHaveText([TEXT, "from the menu"]);
  await expect(ada.page.locator(".messages").getByLabel(en.snake.account)).toHaveCount(1);

  await bo.button("<b>Ada</b>").click();
  await bo.button("Mute").click();
  await bo.page.reload();
  await bo.button("Play").click();
  await bo.expectPlaying();
  await bo.button("Chat").click();
  await bo.page.getByLabel("Everyone").check();
  await expect(said(bo)).toHaveText(["from the menu"]);
  await bo.page.getByText("1 muted").click();
  await bo.button("Unmute").click();
  await bo.page.getByLabel("This room").check();
  await expect(said(bo)).toHaveText(["to the room"]);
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
  await expect(page.locator(".fresh-lines")).toHaveText("Ada w d");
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
