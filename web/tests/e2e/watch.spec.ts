// Watching: others live, and one's own death again.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { whileFramesHeld } from "./rig/frames";
import { CALM, MORTAL } from "./rig/server";

test("a listed room can be watched snake by snake, played in, left and joined", async ({
  serve,
  player,
}) => {
  const { page } = player;
  await page.goto((await serve({ ...CALM, "room.bots": 4 })).url);
  await player.button("Friends").click();
  const listed = page.getByRole("listitem").filter({ hasText: "of 500" });
  await listed.getByRole("button", { name: "Watch" }).click();

  const watched = page.getByRole("region", { name: en.watch.title }).locator("bdi");
  const first = await watched.innerText();
  expect((await player.look()).own).toBeUndefined();
  await player.button("Next").click();
  await expect(watched).not.toHaveText(first);
  await page.reload();
  await player.button("Leave").click();

  await player.button("Friends").click();
  await listed.getByRole("button", { name: "Join" }).click();
  await player.expectPlaying();
});

test("a kill cam follows a death, can be skipped and seen again, and never delays a new life", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const label = page.getByRole("heading", { name: "Kill cam" });
  await player.join((await serve(MORTAL)).url);
  // A replay is as short as the life before it.
  await player.passTicks(60);
  await Promise.all([page.waitForFunction(() => window.look().inKillCam), hitTheBorder(player)]);
  await player.expectTold(en.death.border);

  const duringReplay = (act: () => Promise<void>) =>
    whileFramesHeld(page, async (step) => {
      await player.button("Kill cam").click();
      await step();
      await expect(label).toBeVisible();
      expect(await player.look()).toMatchObject({ inKillCam: true, own: expect.anything() });
      await act();
      await expect(label).toBeHidden();
      await step();
      expect((await player.look()).inKillCam).toBe(false);
    });
  await duringReplay(() => player.button("Skip").click());
  await duringReplay(() => page.keyboard.press("Enter"));
  await player.expectPlaying();
  await expect(label).toBeHidden();
  await player.point(1);
  await player.expectHeading(1);
  expect(player.complaints).toEqual([]);
});

test("with reduced motion no kill cam starts by itself, and the dead can watch and return", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await player.join((await serve({ ...MORTAL, "room.bots": 2 })).url);
  await hitTheBorder(player);
  const firstTitle = await page.waitForFunction(() => document.querySelector("h1")?.textContent);
  expect(await firstTitle.jsonValue()).toBe(en.death.title);

  await player.button("Watch").click();
  await expect(page.getByRole("region", { name: en.watch.title })).toContainText(/Watching.+bot/);
  await page.keyboard.press("Enter");
  await player.expectPlaying();
});
