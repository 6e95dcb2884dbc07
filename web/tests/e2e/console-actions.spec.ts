// In the console, a click hits what was seen, once; typed work is kept; and results are shown.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { PASSWORD, sheetOf, submit } from "./rig/accounts";
import {
  becomeAdmin,
  box,
  changeSettings,
  confirm,
  enterAsGhost,
  openTab,
  select,
  settingField,
} from "./rig/console";
import { test as base, STILL } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { CALM, type Server } from "./rig/server";

const CHATTY = {
  "chat.per_sender_minute": 1000,
  "chat.per_address_minute": 10_000,
  "chat.per_channel_second": 50,
};

interface Console {
  host: Player;
  server: Server;
  /** A request that must succeed, by default the host's. */
  api(method: string, path: string, data?: object, by?: Player): ReturnType<Response["json"]>;
}

const test = base.extend<{ admin: Console }>({
  async admin({ serve, newPlayer }, use) {
    const server = await serve({ ...CALM, ...CHATTY });
    const host = await newPlayer({ ...STILL, hasTouch: true });
    await becomeAdmin(host, server);
    const api: Console["api"] = async (method, path, data, { page } = host) => {
      const answer = await page.request.fetch(`${server.url}api/${path}`, { method, data });
      expect(answer.ok(), await answer.text()).toBe(true);
      return answer.json();
    };
    await use({ host, server, api });
  },
});

/** The actions in the audit log, the newest first. */
async function audited({ api }: Console): Promise<string[]> {
  return (await api("GET", "admin/audit")).rows.map(({ action }: { action: string }) => action);
}

async function signUpPest({ api }: Console, pest: Player): Promise<Player> {
  await api("POST", "accounts", { name: "Pest", password: PASSWORD }, pest);
  return pest;
}

/** Brings the console's next poll forward, and waits for its answer or its failure. */
async function poll({ page }: Player, path: string, end = "requestfinished"): Promise<void> {
  const ended = page.waitForEvent(end as "requestfinished", (one) => one.url().includes(path));
  await page.clock.fastForward(5000);
  await ended;
}

async function openWithClock(host: Player, tab: string): Promise<void> {
  await host.page.clock.install();
  await host.page.reload();
  await openTab(host, tab);
}

test("the first admin gets a recovery code, and can reset their own password", async ({
  admin,
}) => {
  const { host, api } = admin;
  await expect(host.page.getByLabel("Recovery code")).toHaveValue(/^\w{5}(-\w{5}){3}$/);
  await host.button("I have saved it").click();
  await openWithClock(host, "Users");
  await host.button("Host").click();
  await sheetOf(host).getByText("Password", { exact: true }).click();
  await host.button("Reset password").click();
  await expect(sheetOf(host).getByLabel("Recovery code")).toBeVisible();
  await poll(host, "api/hello");
  expect((await api("GET", "me")).admin).toBe(true);
  const password = await sheetOf(host).getByLabel("New password").inputValue();
  await api("POST", "login", { name: "Host", password });
});

test("Delete hits the line that was under the pointer, whatever comes in", async ({
  admin,
  newPlayer,
}) => {
  const { host, api } = admin;
  const guest = await signUpPest(admin, await newPlayer());
  const say = (text: string) => api("POST", "chat", { channel: "global", text }, guest);
  const { sender } = await say("rude");
  await openWithClock(host, "Reports");
  const button = host.page
    .getByRole("row", { name: "rude" })
    .getByRole("button", { name: "Delete" });
  await button.hover();
  const before = await button.boundingBox();

  await say("harmless");
  // Its card would push the whole chat down.
  await api("POST", "reports", { sender, reason: "Rudeness" });
  await poll(host, "admin/messages");
  await expect(host.page.getByText("Paused", { exact: true })).toHaveCount(2);
  expect(await button.boundingBox()).toEqual(before);
  await host.page.mouse.down();
  await host.page.mouse.up();
  await expect(sheetOf(host)).toContainText("rude");
  await sheetOf(host).getByRole("button", { name: "Delete" }).click();
  await expect(host.page.getByText("Deleted a message rude")).toBeVisible();
  await host.page.mouse.move(0, 0);
  await expect(box(host, "Recent chat").locator("td.words")).toHaveText(["harmless"]);
});

test("a tap that lands just after the rows have moved hits nothing", async ({ admin }) => {
  const { host, api } = admin;
  await api("POST", "chat", { channel: "global", text: "first" });
  await openWithClock(host, "Reports");
  const buttons = host.button("Delete");
  await expect(buttons).toHaveCount(1);
  await host.page.mouse.move(0, 0);
  // The jump in time makes the list ask again.
  await Promise.all([
    host.page.waitForEvent("requestfinished", (one) => one.url().includes("admin/messages")),
    host.page.clock.pauseAt(Date.now() + 600_000),
  ]);
  await api("POST", "chat", { channel: "global", text: "second" });
  await poll(host, "admin/messages");
  await expect(buttons).toHaveCount(2);

  await buttons.first().tap();
  await host.page.clock.runFor(1000);
  await expect(sheetOf(host)).toHaveCount(0);
  await buttons.last().tap();
  await expect(sheetOf(host)).toContainText("first");
});

test("a list goes on while the keyboard's focus rests on it", async ({ admin }) => {
  const { host, api } = admin;
  await api("POST", "chat", { channel: "global", text: "first" });
  await openWithClock(host, "Reports");
  await host.page.mouse.move(0, 0);
  await host.button("Delete").press("Shift");
  await api("POST", "chat", { channel: "global", text: "second" });
  await host.page.clock.fastForward(11_000);
  await expect(host.button("Delete")).toHaveCount(2);
  await expect(host.button("Delete").last()).toBeFocused();
});

test("resetting one's own password takes the old recovery code off the screen", async ({
  admin: { host },
}) => {
  await openTab(host, "Users");
  await host.button("Host").click();
  await sheetOf(host).getByText("Password", { exact: true }).click();
  await host.button("Reset password").click();
  await expect(sheetOf(host).getByLabel("Recovery code")).toBeVisible();
  await expect(host.page.getByLabel("Recovery code")).toHaveCount(1);
});

test("a double click announces once, and changes a role once", async ({ admin }) => {
  const { host, api } = admin;
  await api("POST", "admin/users", { name: "Bo" });
  await openTab(host, "Rooms");
  await host.page.getByLabel("To everyone").fill("Hello");
  await host.button("Announce").dblclick();
  await expect(host.page.getByLabel("To everyone")).toHaveValue("");
  expect(await audited(admin)).toEqual(["announce", "create_user", "create_admin"]);

  await openTab(host, "Users");
  await host.button("Bo").dblclick();
  await sheetOf(host).getByText("Role", { exact: true }).click();
  await host.button("Make admin").dblclick();
  await sheetOf(host).getByRole("button", { name: "Make admin" }).dblclick({ delay: 150 });
  await expect(sheetOf(host)).toContainText(en.admin.users.is_admin);
  expect((await audited(admin)).slice(0, 2)).toEqual(["promote", "announce"]);
});

test("a prune's preview goes when its fields change", async ({ admin: { host } }) => {
  await openTab(host, "Users");
  await host.button(en.admin.prune.title).click();
  await host.button("Preview").click();
  await expect(sheetOf(host).getByText(en.admin.prune.none)).toBeVisible();
  await host.page.getByLabel(en.admin.prune.days).fill("1");
  await expect(sheetOf(host).getByText(en.admin.prune.none)).toBeHidden();
});

test("typed text outlasts a change of tab and a reload", async ({ admin: { host } }) => {
  await openTab(host, "Rooms");
  await host.page.getByLabel("To everyone").fill("Half a");
  await openTab(host, "Settings");
  await settingField(host, "notices.rules").fill("Be kind");
  await openTab(host, "Rooms");
  await expect(host.page.getByLabel("To everyone")).toHaveValue("Half a");
  await host.page.reload();
  await openTab(host, "Settings");
  await expect(settingField(host, "notices.rules")).toHaveValue("Be kind");
});

test("a reason that is being typed outlasts a lost network", async ({ admin, newPlayer }) => {
  const { host, api } = admin;
  const guest = await signUpPest(admin, await newPlayer());
  await api("POST", "chat", { channel: "global", text: "rude" }, guest);
  await openWithClock(host, "Reports");
  await host.button("Ban").click();
  await host.page.getByLabel("Reason").fill("A long story");
  await host.page.context().setOffline(true);
  await poll(host, "admin/messages", "requestfailed");
  await expect(box(host, "Recent chat")).toContainText(en.refusal.unreachable);
  await expect(host.page.getByLabel("Reason")).toHaveValue("A long story");
  await host.page.context().setOffline(false);
  await host.page.getByLabel("Reason").press("Enter");
  await expect(host.page.getByText("Banned Pest")).toBeVisible();
});

test("a report's card shows the line, and what has been done", async ({ admin, newPlayer }) => {
  const { host, api } = admin;
  const guest = await signUpPest(admin, await newPlayer());
  const chatter = async (): Promise<void> => {
    const text = "and so on ".repeat(19);
    for (let nth = 0; nth < 6; nth++) await api("POST", "chat", { channel: "global", text });
  };
  await chatter();
  const { sender, id } = await api("POST", "chat", { channel: "global", text: "rude" }, guest);
  await chatter();
  await api("POST", "chat", { channel: "global", text: "harmless" }, guest);
  await api("POST", "reports", { sender, message: id, reason: "See for yourself" });
  await openTab(host, "Reports");
  const card = box(host, "Reports");
  await card.locator(".evidence").scrollIntoViewIfNeeded();
  await expect(card.getByText("rude")).toBeInViewport();

  await confirm(host, "Delete", card.locator(".evidence li", { hasText: "rude" }));
  await expect(card.getByText("Deleted", { exact: true })).toBeVisible();
  await confirm(host, "Mute", card);
  await expect(card.locator(".report > h3")).toHaveText(/Pest.*Muted/);
});

test("the dead, spectators and leavers are told apart", async ({ admin, newPlayer }) => {
  const { host, server } = admin;
  const ada = await newPlayer(STILL);
  await ada.page.goto(server.url);
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.button("Friends").click();
  await ada.button("Watch").click();
  await expect(box(host, "Rooms").locator('td[data-head="Watching"]')).toHaveText("1");
  await enterAsGhost(host);
  const listed = host.page.locator(".ghost .list li", { hasText: "Ada" });
  await expect(listed).toContainText("Watching");

  await ada.button("Play").click();
  await ada.expectPlaying();
  await select(host, "Ada");
  await host.button("Kill").click();
  await expect(listed).toContainText("Dead");
  await host.page.getByRole("searchbox").fill("nobody");
  await expect(host.page.getByText("Nothing matches.")).toBeVisible();

  await host.button("Ban").click();
  await ada.button("Menu").click();
  await expect(box(host, "Selected player")).toContainText("Has left");
  await submit(host, { Reason: "Too late" });
  await expect.poll(() => audited(admin)).toContain("ban");
});

test("the settings form takes a decimal comma, and Discard clears a refusal", async ({
  admin: { host },
}) => {
  await changeSettings(host, { "arena.tightening": "0,5" });
  await expect(host.page.getByText("Set here")).toHaveCount(1);
  await expect(settingField(host, "arena.tightening")).toHaveValue("0.5");

  await changeSettings(host, { "arena.mass_small": "400" });
  await expect(host.page.getByRole("alert")).toHaveText(
    "“Starting mass” is too low for “Least mass”.",
  );
  await host.button("Discard").click();
  await expect(host.page.getByRole("alert")).toHaveCount(0);
  await host.page.getByRole("searchbox").fill("no such thing");
  await expect(host.page.getByText("Nothing matches.")).toBeVisible();
});

test("a private room is listed with its name and mode, and is closed after a question", async ({
  admin,
}) => {
  const { host, api } = admin;
  await api("POST", "rooms", { event: true, name: "Cup", mode: "hill" });
  await openTab(host, "Rooms");
  const row = host.page.getByRole("row").filter({ hasText: "Cup" });
  await expect(row).toContainText(`Event${en.modes.hill.title}`);
  await confirm(host, en.admin.rooms.close, row);
  await expect(host.page.locator(".result")).toHaveText("Closed a room Cup");
  await expect.poll(async () => JSON.stringify(await api("GET", "admin/rooms"))).not.toMatch("Cup");
});
