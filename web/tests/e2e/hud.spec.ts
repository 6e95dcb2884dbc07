// The panels over a game, and how much of the world is under them.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { announce, becomeAdmin } from "./rig/console";
import { STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";

const INSTRUMENTS = {
  viewport: { width: 640, height: 360 },
  choices: { quality: "low", showStats: true, showDebug: true },
} as const;

test("a player outside the top 10 has a row, and the map marks the snakes nearby", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const { url } = await serve({
    "room.bots": 20,
    "arena.speed_small": 20,
    "arena.speed_large": 20,
    "arena.speed_boost": 21,
    "arena.start_mass": 300,
    "arena.stamina_seconds": 600,
    "arena.food_density": 0,
    "arena.boost_drop_share": 0,
    "arena.view_small": 3000,
    "arena.view_large": 3000,
    "arena.shield_seconds": 30,
  });
  await player.join(url);
  // With nothing to eat, a boost makes the player the lightest.
  await page.keyboard.down("Space");
  const rows = page.getByRole("region", { name: "Top 10" }).getByRole("listitem");
  await expect(rows).toHaveCount(11);
  await expect(rows.last()).toHaveText(/^(1[1-9]|20)Ada0\.00\d+$/);

  const marksMatchTheView = () => {
    const { others, borderRadius } = window.look();
    const pen = document.querySelector<HTMLCanvasElement>(".minimap canvas")?.getContext("2d");
    const pixel = (units: number) => (1 + units / borderRadius) * 128;
    const opacity = (x: number, y: number) => pen?.getImageData(pixel(x), pixel(y), 1, 1).data[3];
    const marked = others.map(({ body: [head] }) => opacity(head.x, head.y) === 255);
    return (
      marked.length > 0 && marked.every(Boolean) && opacity(-borderRadius, -borderRadius) === 0
    );
  };
  await page.waitForFunction(marksMatchTheView);
});

test("a bot's kills are under the heading for kills, and not under K/D", async ({
  serve,
  newPlayer,
}) => {
  // So crowded that bots kill each other all the time.
  const { url } = await serve({
    "room.bots": 40,
    "arena.world_area_min": 2,
    "arena.world_area_per_snake": 0.1,
    "arena.shield_seconds": 0,
  });
  const player = await newPlayer({ ...STILL, viewport: { width: 640, height: 360 } });
  const { room } = await (await player.page.request.post(`${url}api/join`, { data: {} })).json();
  await player.page.goto(`${url}?room=${room}`);
  await player.button("Watch").click();
  const headingsAbove = await player.page.waitForFunction(() => {
    const kills = document.querySelector(".leaderboard li:has(small) .kills:not(:empty)");
    if (!kills) return null;
    const { left, right } = kills.getBoundingClientRect();
    return [...document.querySelectorAll(".leaderboard header > span")]
      .filter((one) => one.getBoundingClientRect().left < right)
      .filter((one) => one.getBoundingClientRect().right > left)
      .map((one) => one.textContent || one.querySelector("svg")?.ariaLabel);
  });
  expect(await headingsAbove.jsonValue()).toEqual(["Kills"]);
});

test("an announcement can be dismissed, and the next one is shown", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await ada.join(server.url);
  for (const text of ["First", "Second"]) {
    await announce(host, server.url, text, ada);
    await ada.button("Dismiss").click();
    expect(await ada.page.locator(".banner").count()).toBe(0);
  }
});

test("the feed tells who comes and goes, and then clears", async ({ serve, newPlayer }) => {
  const { url } = await serve({ ...CALM, "room.grace_seconds": 4 });
  const [ada, other] = [await newPlayer(), await newPlayer(STILL)];
  const feed = ada.page.getByRole("log");
  await ada.join(url);
  await Promise.all([expect(feed).toContainText("ثعبان joined"), other.ask(url, "ثعبان")]);
  await other.page.close();
  await expect(feed).toContainText("ثعبان left");
  await expect(feed).toBeEmpty();
});

test("the statistics are measured, and only a debug server allows a teleport", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(INSTRUMENTS);
  const { page } = player;
  const reading = (label: string) => page.locator(`dt:text-is("${label}") + dd`);
  await player.join((await serve(CALM)).url);
  await expect(reading("Ticks")).toHaveText(/^(2[7-9]|3[0-3])\/s$/);
  await expect(reading("Frames")).toHaveText(/^[1-9]\d*\/s$/);
  for (const way of ["Received", "Sent"]) await expect(reading(way)).toHaveText(/^[1-9].* B\/s$/);
  await expect(reading("Chunks held")).toHaveText(/^[1-9]\d* × [1-9]\d*$/);
  await expect(player.button("Teleport")).toBeDisabled();
  await expect(page.getByText(en.debug.forbidden)).toBeVisible();

  await player.join((await serve({ ...CALM, debug: "true" })).url);
  await page.getByLabel("x", { exact: true }).fill("2500");
  await page.getByLabel("y", { exact: true }).fill("-1500");
  await player.button("Teleport").click();
  for (const place of ["Head", "Camera"]) {
    await expect(reading(place)).toHaveText(/^2\d{3}, -1\d{3}$/);
  }
});

test("a huge or zoomed-out window is sent and shown no more of the world", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, "arena.view_small": 700, "arena.view_large": 700 });
  // At 25% zoom, a page has four times the CSS pixels each way.
  const player = await newPlayer({
    viewport: { width: 480, height: 360 },
    deviceScaleFactor: 0.25,
  });
  await player.join(url);
  const { viewHalf } = await player.look();
  await player.page.setViewportSize({ width: 3840, height: 2160 });
  await player.point(2, 600);
  await player.expectHeading(2);
  expect((await player.look()).viewHalf).toBeCloseTo(viewHalf);

  // The head is the same share of the window, so the pointer is on it this far from its middle.
  const { body } = await player.own();
  const headPx = (body[0].radius * 3840) / (2 * viewHalf);
  await player.point(-1, headPx / 2);
  await player.passTicks(30);
  await player.expectHeading(2);
});
