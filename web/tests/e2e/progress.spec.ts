// Bests, levels, achievements, what they unlock, and a first game's lessons.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { logIn, signUp } from "./rig/accounts";
import { hitTheBorder, runInto } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { MORTAL } from "./rig/server";

async function expectGames(player: Player, count: number): Promise<void> {
  await player.button(en.menu.progress).click();
  await expect(player.page.getByRole("dialog").locator(".level")).toBeVisible();
  await expect(player.page.locator(".figures tbody tr")).toHaveCount(count);
  await player.page.keyboard.press("Escape");
}

test("a guest's gains are shown, count once, and move into an account but onto no board", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(MORTAL);
  const [ada, bob] = [await newPlayer(STILL), await newPlayer(STILL)];
  const { page } = ada;
  await ada.join(url, "Ada");
  await bob.join(url, "Bob");
  await runInto(bob, ada);
  await hitTheBorder(ada);
  await expect(page.locator(".news")).toContainText(`${en.skin.eyes}: ${en.cosmetics.eyes.fierce}`);
  await expect(page.locator(".gains .level")).toContainText("Level 2");
  await expect(page.locator(".gains")).toContainText("Next: ");
  // The server tells of the death again.
  await page.reload();
  await ada.button(en.action.menu).click();
  await expectGames(ada, 1);

  await ada.button(en.menu.skin).click();
  await page.getByRole("radio", { name: en.cosmetics.eyes.fierce }).check();
  await page.getByRole("radio", { name: en.cosmetics.hat.wizard }).click();
  await expect(page.getByRole("dialog")).toContainText("Level 13");
  const worn = JSON.parse(await page.evaluate(() => localStorage["coil:/:skin"]));
  expect([worn.eyes, worn.hat]).toEqual(["fierce", undefined]);

  await signUp(ada, url, "Ada");
  await expect
    .poll(
      async () =>
        (await (await page.request.get(`${url}api/me/progress`)).json()).progress.totals?.kills,
    )
    .toBe(1);
  expect((await (await page.request.get(`${url}api/me`)).json()).record.kills).toBe(0);

  // Bob's own game stays with the browser's guest.
  await bob.button(en.action.menu).click();
  await logIn(bob, "Ada");
  await bob.page.getByRole("radio", { name: en.account.pages.manage }).waitFor();
  await bob.page.goto(url);
  await bob.button(en.menu.progress).click();
  await expect(bob.page.locator(".figures tbody tr td:nth-child(3)")).toHaveText(["1"]);
});

test("a first game teaches one thing at a time, and a later one does not", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...MORTAL, "arena.food_density": 150, "arena.food_reach": 200 });
  const player = await newPlayer(STILL);
  const lesson = player.page.locator(".tutorial");
  await player.join(url);
  await expect(lesson).toHaveText(en.tutorial.steer_mouse);
  await player.point((await player.own()).heading + 2);
  await expect(lesson).toHaveText(en.tutorial.eat);
  await expect(lesson).toHaveText(en.tutorial.boost_mouse);
  await player.page.keyboard.down("Space");
  await expect(lesson).toHaveText(en.tutorial.cut_off);
  await player.page.keyboard.up("Space");
  await player.page.reload();
  await expect(lesson).toHaveText(en.tutorial.cut_off);

  const victim = await newPlayer(STILL);
  await victim.join(url, "Bob");
  await runInto(victim, player);
  await expect(lesson).toHaveCount(0);
});
