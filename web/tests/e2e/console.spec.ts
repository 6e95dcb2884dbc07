// The admin console: its door, accounts, settings and dashboard.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { logIn, sheetOf, submit } from "./rig/accounts";
import {
  becomeAdmin,
  box,
  changeSettings,
  confirm,
  enterAsGhost,
  openTab,
  settingField,
} from "./rig/console";
import { PHONE, STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("an account is made, promoted and demoted, and its console closes at once", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const [host, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  expect(host.page.url()).toBe(`${server.url}admin#dashboard`);
  await openTab(host, "Users");
  await host.button("New account").click();
  await submit(host, { Name: "Bo" });
  const password = await sheetOf(host).getByLabel("New password").inputValue();
  await host.button("Close").click();
  await host.button("Bo").click();
  await sheetOf(host).getByText("Role", { exact: true }).click();
  await confirm(host, "Make admin");
  await expect(host.button("Remove admin role")).toBeVisible();

  await bo.page.goto(server.url);
  await logIn(bo, "Bo", password);
  await expect(bo.page.getByRole("link", { name: en.menu.console })).toBeAttached();
  await bo.page.goto(`${server.url}admin`);
  await expect(box(bo, "Server")).toContainText("Threads");
  await confirm(host, "Remove admin role");
  await expect(bo.page.getByText(en.admin.not_admin)).toBeVisible();

  await host.button("Close").click();
  await host.button("Host").click();
  await sheetOf(host).getByText("Role", { exact: true }).click();
  await confirm(host, "Remove admin role");
  await host.expectRefused(en.refusal.last_admin);
});

test("saved settings reach a running game, and a bad value changes nothing", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({ "room.bots": 0, "arena.world_area_min": 100 });
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await changeSettings(host, { "arena.speed_small": "20", "arena.speed_large": "20" });
  await expect(host.page.getByText("Set here")).toHaveCount(2);
  await ada.join(server.url);

  await changeSettings(host, { "room.security": "low", "arena.view_small": "7" });
  await expect(host.page.getByRole("alert")).toContainText(/View, smallest snake.*300/);
  await expect(host.page.getByText("Set here")).toHaveCount(2);
  await expect(ada.page.getByText(en.hud.low_security)).toBeHidden();

  await changeSettings(host, { "arena.view_small": "1900" });
  await expect(ada.page.getByText(en.hud.low_security)).toBeVisible();
  await expect.poll(async () => (await ada.look()).viewHalf).toBeGreaterThan(1800);
  expect((await ada.look()).desyncs).toBe(0);
  await ada.expectPlaying();
});

test("a classroom asks for its join code, shows its rules and hands out the names", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const [host, pupil] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await changeSettings(host, {
    "access.join_code": "tulip",
    "access.own_names": "false",
    "notices.rules": "<b>Be kind</b>",
  });
  await expect(host.page.getByPlaceholder(en.admin.settings.secret_set)).toHaveValue("");

  const { page } = pupil;
  await page.goto(server.url);
  await pupil.button("Rules").click();
  await expect(sheetOf(pupil)).toContainText("<b>Be kind</b>");
  await pupil.button("Close").click();
  await page.getByLabel("Join code").fill("rose");
  await pupil.button("Enter").click();
  await pupil.expectRefused(en.refusal.wrong_join_code);
  await page.getByLabel("Join code").fill("tulip");
  await pupil.button("Enter").click();
  await expect(page.getByLabel("Your name")).not.toBeEditable();
  await expect(page.getByLabel("Your name")).toHaveValue(/\d$/);
  const name = await page.getByLabel("Your name").inputValue();
  await page.reload();
  const joining = page.waitForRequest("**/api/join");
  await pupil.button("Play").click();
  expect((await joining).postDataJSON()).toMatchObject({ name });
  await pupil.expectPlaying();

  await confirm(host, en.admin.settings.clear);
  await expect(settingField(host, "access.join_code")).toHaveAttribute(
    "placeholder",
    en.admin.settings.secret_unset,
  );
});

test("the dashboard is live", async ({ serve, newPlayer }) => {
  const server = await serve({ "room.bots": 12 });
  const host = await newPlayer({ ...PHONE, ...STILL });
  await becomeAdmin(host, server);
  await (await newPlayer(STILL)).join(server.url);
  await expect(host.page.getByText(/The longest tick since it opened took \d/)).toBeVisible();
  const map = host.page.locator("canvas").last();
  const picture = () => map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  expect(host.complaints).toEqual([]);
});

test("the save bar keeps clear of the setting in hand", async ({ serve, newPlayer }) => {
  const host = await newPlayer({ ...PHONE, ...STILL });
  await becomeAdmin(host, await serve(CALM));
  await openTab(host, "Settings");
  const field = settingField(host, "room.seats");
  await field.fill("0");
  await field.evaluate((input) => scrollBy(0, input.getBoundingClientRect().bottom - innerHeight));
  await field.press("Enter");
  await expect(host.page.getByRole("alert")).toBeVisible();
  const gap = async () => {
    const [above, bar] = [
      await field.boundingBox(),
      await host.page.locator(".save-bar").boundingBox(),
    ];
    return above && bar && bar.y - above.y - above.height;
  };
  await expect.poll(gap).toBeGreaterThan(0);
});

test("the console and its ghost work under a proxy's path", async ({
  serve,
  reverseProxy,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const url = await reverseProxy.listen(server.url);
  const host = await newPlayer(STILL);
  await becomeAdmin(host, server, url);
  await expect(box(host, "Server")).toContainText("Threads");
  await enterAsGhost(host);
  await expect(host.page.getByText(en.admin.ghost.help)).toBeVisible();
  await host.page.waitForFunction(() => window.cores.length > 0 && window.look().tick > 0);
  expect(reverseProxy.strays).toEqual([]);
  expect(host.complaints).toEqual([]);
});
