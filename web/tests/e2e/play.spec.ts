// Playing: from the menu, through a life, to the next.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { runInto, teleport } from "./rig/deaths";
import { PHONE, STILL, test } from "./rig/fixtures";
import { CALM, MORTAL } from "./rig/server";

test("two browsers see each other, steer, eat, boost, die and play again", {
  tag: "@firefox",
}, async ({ serve, newPlayer }) => {
  const { url } = await serve({
    ...MORTAL,
    "arena.view_small": 3000,
    "arena.view_large": 3000,
    "arena.speed_boost": 21,
    "arena.stamina_seconds": 600,
    "arena.food_reach": 150,
  });
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.join(url, "Ada");
  await teleport(ada, 0, 0);
  // Until spawning knows her new place.
  await ada.passTicks(30);
  await bo.join(url, "Bo");
  // Within each other's view, and Ada on a course away from Bo's.
  const away = (await bo.own()).heading + Math.PI / 2;
  await teleport(bo, -1500 * Math.cos(away), -1500 * Math.sin(away));
  await ada.point(away);
  await ada.expectHeading(away);

  for (const [player, other] of [
    [ada, "Bo"],
    [bo, "Ada"],
  ] as const) {
    await expect.poll(() => player.page.evaluate(() => window.painted.join())).toContain(other);
    await expect(player.page.getByRole("listitem").filter({ hasText: other })).toBeVisible();
    await expect(player.page.getByText(/Rank [12] of 2/)).toBeVisible();
    await expect.poll(async () => (await player.own()).mass).toBeGreaterThan(300);
  }

  const adaAsSeen = async () => (await bo.look()).others[0];
  await expect.poll(async () => Math.cos((await adaAsSeen())?.heading - away)).toBeCloseTo(1);
  await ada.page.mouse.down();
  await expect.poll(async () => (await adaAsSeen())?.boost).toBeGreaterThan(0.9);
  await ada.page.mouse.up();

  await runInto(ada, bo);
  await ada.expectTold("Killed by Bo");
  await expect(ada.page.getByRole("definition").first()).toHaveText(/^[\d,]{3,}$/);
  // Firefox presses no button in a window that lacks the focus.
  await ada.page.bringToFront();
  await ada.page.keyboard.press("Enter");
  await ada.expectPlaying();
  await ada.point(1);
  await ada.expectHeading(1);

  for (const player of [ada, bo]) {
    expect((await player.look()).desyncs).toBe(0);
    expect(player.complaints).toEqual([]);
  }
});

test("a boost held into the border ends on a screen that stays, over a live arena", async ({
  serve,
  player,
}) => {
  const { url } = await serve({
    ...CALM,
    "room.bots": 3,
    "arena.world_area_min": 2,
    "arena.world_area_per_snake": 0.05,
    "arena.stamina_seconds": 600,
    "arena.shield_seconds": 30,
  });
  const { page } = player;
  await player.join(url);
  await expect(page.getByRole("listitem").filter({ hasText: /bot/ })).toHaveCount(2);
  await page.keyboard.down("Space");
  await player.expectTold(en.death.border);
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");

  const before = await player.look();
  await expect.poll(() => player.look()).not.toEqual(before);
  await page.reload();
  await player.expectTold(en.death.border);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
});

test("the heading holds with the pointer on the head, and Space boosts while held", async ({
  serve,
  player,
}) => {
  await player.join(
    (await serve({ ...CALM, "arena.speed_boost": 21, "arena.stamina_seconds": 120 })).url,
  );
  await player.point(2);
  await player.expectHeading(2);
  await player.point(-1, 2);

  await player.page.keyboard.down("Space");
  await player.expectBoost(true);
  await expect(player.page.getByLabel("Stamina")).not.toHaveJSProperty("value", 1);
  await player.page.keyboard.up("Space");
  await player.expectBoost(false);
  await player.expectHeading(2);
});

test("a drag steers, and a second finger or the button boosts", async ({ serve, newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { url } = await serve({ ...CALM, "arena.speed_boost": 60, "arena.stamina_seconds": 600 });
  await player.join(url);
  const screen = await player.page.context().newCDPSession(player.page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...spots: number[][]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: spots.map(([x, y], id) => ({ x, y, id })),
    });

  await touch("touchStart", [100, 450]);
  await touch("touchMove", [100, 380]);
  await player.expectHeading(-Math.PI / 2);
  await touch("touchStart", [100, 380], [250, 400]);
  await player.expectBoost(true);
  await touch("touchEnd");
  await player.expectBoost(false);

  const button = await player.page.getByRole("button", { name: "Boost" }).boundingBox();
  await touch("touchStart", [(button?.x ?? 0) + 40, (button?.y ?? 0) + 40]);
  await player.expectBoost(true);
  await touch("touchEnd");
  await player.expectBoost(false);
  await player.expectHeading(-Math.PI / 2);
});
