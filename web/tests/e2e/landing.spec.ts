// The menu: the arena behind it, the suggested name, and the way to another server.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { chooseMode } from "./rig/rooms";
import { CALM } from "./rig/server";

/** How far the menu's arena gets while ten frames are drawn. */
function menuTicks({ page }: Player): Promise<number> {
  return page.evaluate(async () => {
    const tick = () => window.look(window.cores[0]).tick;
    const before = tick();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return tick() - before;
  });
}

test("bots play behind the menu without the server, but not in a game or with reduced motion", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  const { url } = await serve(CALM);
  await page.goto(url);
  await expect(player.button("Play")).toBeVisible();
  expect(await menuTicks(player)).toBeGreaterThan(0);
  await expect
    .poll(() => asked.filter((address) => !address.startsWith(`${url}assets/`)))
    .toEqual([url, `${url}api/hello`, `${url}api/events?only=notices`]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => menuTicks(player)).toBe(0);
  expect((await player.look()).orbs.length).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(() => menuTicks(player)).toBeGreaterThan(0);

  await player.button("Play").click();
  await player.expectPlaying();
  expect(await menuTicks(player)).toBe(0);
  await page.keyboard.press("Escape");
  await player.button(en.action.leave_game).click();
  await expect.poll(() => menuTicks(player)).toBeGreaterThan(0);
  expect(player.complaints).toEqual([]);
});

test("a name is suggested, can be rolled again, and is the one played under", async ({
  serve,
  player,
}) => {
  const { page } = player;
  await page.goto((await serve(CALM)).url);
  const field = page.getByLabel("Your name");
  await expect(field).toHaveValue(/^\w+ \w+$/);
  const first = await field.inputValue();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(field).not.toHaveValue(first);
  const second = await field.inputValue();
  await player.button("Play").click();
  await expect(page.locator("[aria-current=true] bdi")).toHaveText(second);
});

test("another server's page opens with the same name and skin, and a tidy address", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const [here, there] = [await serve(CALM), await serve(CALM)];
  const play = async () => {
    const request = page.waitForRequest(/api\/join/);
    await player.button("Play").click();
    await player.expectPlaying();
    return (await request).postDataJSON();
  };
  await page.goto(here.url);
  await page.getByLabel("Your name").fill("蛇 & <b>#1</b>");
  // Both pages would give a newcomer the same first skin here.
  await player.button("Skin").click();
  await player.button("Bumblebee").click();
  await player.button("Close").click();
  const identity = await play();
  await page.keyboard.press("Escape");
  await player.button(en.action.leave_game).click();

  await player.button("Another server").click();
  const address = page.getByLabel("Server address");
  await address.fill("javascript:alert(1)");
  await address.press("Enter");
  await player.expectRefused(en.other_server.wrong);
  await address.fill(` ${new URL(there.url).host} `);
  await address.press("Enter");
  await expect(page).toHaveURL(there.url);
  await expect(page.getByLabel("Your name")).toHaveValue(identity.name);

  await page.goto(`${there.url}#name=${"x".repeat(25)}&skin={"head":999}`);
  await expect(page).toHaveURL(there.url);
  await page.reload();
  expect(await play()).toEqual(identity);
  expect(player.complaints).toEqual([]);
});

test("Play starts the chosen mode: in a public room if there are any, and else against bots", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await page.goto((await serve({ ...CALM, "room.modes": "teams,free" })).url);
  await expect(page.getByRole("radio", { name: "Teams" })).toBeChecked();
  const request = page.waitForRequest(/api\/join/);
  await player.button("Play").click();
  expect((await request).postDataJSON().mode).toBe("teams");
  await player.expectPlaying();
  await page.keyboard.press("Escape");
  await player.button(en.action.leave_game).click();

  await chooseMode(page, "Hill");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Hill" })).toBeChecked();
  await expect(player.button("Play")).toHaveAccessibleDescription(en.menu.against_bots);
  await page.route("**/api/join", (route) => route.abort());
  await player.button("Play").click();
  await expect(page.getByText(en.modes.hill.how_to_win)).toBeVisible();
});
