// On a small phone, upright or turned, nothing covers anything else or leaves the screen.
import { expect, type Page } from "@playwright/test";
import { hitTheBorder } from "./rig/deaths";
import { PHONE, STILL, test } from "./rig/fixtures";
import { createRoom, startShortRound } from "./rig/rooms";
import { MORTAL } from "./rig/server";

const LONG_NAME = "W".repeat(24);
const PANELS = ".own > *, .hud > :not(.own, .talk), .talk p";
const STILL_PHONE = { ...PHONE, ...STILL };

function faults(elements: Element[]): string[] {
  const shown = elements.filter((element) => element.checkVisibility());
  const boxes = shown.map((element) => element.getBoundingClientRect());
  if (shown.length === 0) return ["nothing is shown"];
  return shown.flatMap((element, i) => {
    const { left, top, right, bottom } = boxes[i];
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const spills = element.scrollWidth > element.clientWidth + 1;
    const overlaps = boxes
      .slice(0, i)
      .some((b) => b.left < right && left < b.right && b.top < bottom && top < b.bottom);
    return outside || spills || overlaps ? [element.outerHTML.slice(0, 60)] : [];
  });
}

async function expectTidy(page: Page, selector: string): Promise<void> {
  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator(selector).evaluateAll(faults), `${width} wide`).toEqual([]);
  }
}

test("the menu and its sheets", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL_PHONE);
  const { page } = player;
  await page.goto((await serve(MORTAL)).url);
  await expect(player.button("Play")).toBeVisible();
  await expectTidy(page, ".logo, .tagline, .entry form > *, .tiles > *, .corner > *");
  for (const sheet of [
    "Skin",
    "Friends",
    "Leaderboards",
    "Account",
    "Settings",
    "Another server",
  ]) {
    await player.button(sheet).click();
    await expectTidy(page, ".sheet > :not(.unseen)");
    await player.button("Close").click();
  }
});

test("a room's every screen, with every panel on", async ({ serve, newPlayer }) => {
  const choices = { quality: "low", showStats: true, showDebug: true } as const;
  const player = await newPlayer({ ...STILL_PHONE, choices });
  const { page } = player;
  const { url } = await serve({ ...MORTAL, "arena.shield_seconds": 30 });
  await createRoom(player, url.replace("127.0.0.1", "lan.test"), { name: LONG_NAME, bots: 14 });
  await expect(player.button("Copy")).toBeVisible();
  await expectTidy(page, ".sheet > :not(.unseen)");
  await player.button("Close").click();
  await expect(page.locator(".leaderboard li")).toHaveCount(10);
  await expectTidy(page, PANELS);

  await player.button("Play").click();
  await player.expectPlaying();
  await startShortRound(player, 8);
  await expect(page.getByRole("timer")).toBeVisible();
  await expectTidy(page, PANELS);
  await expect(page.locator(".podium")).toBeVisible();
  await expectTidy(page, PANELS);

  await hitTheBorder(player);
  await expect(player.button("Kill cam")).toBeVisible();
  await expectTidy(page, ".card > *");
  await player.button("Kill cam").click();
  await expectTidy(page, ".kill-cam > *, .card > *");
});
