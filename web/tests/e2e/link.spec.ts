// Losing the link, and getting the snake back or being told why not.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { test } from "./rig/fixtures";
import { whileFramesHeld } from "./rig/frames";
import type { Player } from "./rig/player";
import { CALM } from "./rig/server";

// A busy machine may take longer than the default grace period to load a page.
const PATIENT = { ...CALM, "room.grace_seconds": 60 };

/** Runs `upset`, after which the player must be steering the same snake, with no twin. */
async function expectToSurvive(player: Player, upset: () => Promise<unknown>) {
  const startMs = Date.now();
  const before = await player.own();
  await upset();
  await player.expectPlaying();
  await player.point(before.heading + 1);
  await player.expectHeading(before.heading + 1);
  const after = await player.own();
  expect(after.key).toBe(before.key);
  const [from, to] = [before.body[0], after.body[0]];
  const seconds = (Date.now() - startMs) / 1000 + 2;
  const reach = seconds * Number(CALM["arena.speed_small"]);
  expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(reach);
  await expect(player.page.getByText("Rank 1 of 1")).toBeVisible();
}

test("under a path prefix, a reload resumes the same snake", { tag: "@firefox" }, async ({
  serve,
  reverseProxy,
  player,
}) => {
  await player.join(await reverseProxy.listen((await serve(PATIENT)).url));
  await expectToSurvive(player, () => player.page.reload());
  expect(reverseProxy.strays).toEqual([]);
  expect(player.complaints).toEqual([]);
});

for (const fault of ["cut", "stall"] as const) {
  test(`after a ${fault}, the link shows it and resumes`, async ({
    serve,
    reverseProxy,
    player,
  }) => {
    await player.join(await reverseProxy.listen((await serve(PATIENT)).url));
    await expectToSurvive(player, async () => {
      reverseProxy.offline = true;
      reverseProxy[fault]();
      await expect(player.page.getByRole("status")).toHaveText(en.link.reconnecting);
      await expect(player.page.getByText(en.hud.poor_link)).toBeVisible();
      reverseProxy.offline = false;
    });
  });
}

test("an open sheet neither covers nor silences the news of a lost link", async ({
  serve,
  reverseProxy,
  player,
}) => {
  const { page } = player;
  await player.join(await reverseProxy.listen((await serve(PATIENT)).url));
  await page.keyboard.press("Escape");
  reverseProxy.offline = true;
  reverseProxy.cut();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(en.link.reconnecting);
  await expect(page.locator(".toast:visible")).toHaveCount(1);
});

test("a tab that draws nothing for a while keeps its snake", async ({ serve, player }) => {
  await player.join((await serve({ ...CALM, "room.grace_seconds": 1 })).url);
  await expectToSurvive(player, () =>
    // Headless Chromium hides no tab, so this withholds animation frames as a hidden one would.
    whileFramesHeld(player.page, () => player.page.waitForTimeout(6000)),
  );
});

test("past the grace period the player is told, and can start anew", async ({ serve, player }) => {
  const { url } = await serve({ ...CALM, "room.grace_seconds": 1 });
  await player.join(url);
  await player.page.goto("about:blank");
  const listed = async () => (await fetch(`${url}api/rooms`)).json();
  await expect.poll(listed).toMatchObject({ rooms: [{ people: 0 }] });
  await player.page.goto(url);
  await player.expectTold(en.ending.unknown_seat);
  await player.page.getByRole("button", { name: "Play again" }).click();
  await player.expectPlaying();
});

test("a copy of the tab takes the snake, and the first does not take it back", async ({
  serve,
  player,
}) => {
  await player.join((await serve(PATIENT)).url);
  const opened = player.page.waitForEvent("popup");
  await player.page.evaluate(() => void open(location.href));
  const copy = await opened;
  await player.expectTold(en.ending.replaced);
  await expect(copy.getByText("Rank 1 of 1")).toBeVisible();
  await player.expectTold(en.ending.replaced);
});

test("an outdated page reloads once, and then says so", async ({ serve, player }) => {
  let loads = 0;
  player.page.on("request", (request) => {
    if (request.isNavigationRequest()) loads++;
  });
  await player.page.routeWebSocket(/ws/, (socket) => {
    socket.onMessage(() => socket.close({ code: 4001 }));
  });
  await player.ask((await serve(CALM)).url, "Ada");
  await player.expectTold(en.ending.outdated);
  expect(loads).toBe(2);
});

test("the menu says why a seat is refused", async ({ serve, newPlayer }) => {
  const { url } = await serve({ ...CALM, "room.seats": 1, "limits.rooms": 1 });
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.ask(url, "x".repeat(25));
  await expect(first.page.getByRole("alert")).toHaveText(en.refusal.name_too_long);
  await first.join(url, "");
  await expect(first.page.getByRole("listitem")).toContainText(en.snake.unnamed);
  await second.ask(url, "Bo");
  await expect(second.page.getByRole("alert")).toHaveText(en.refusal.server_full);
});
