// What an admin does in one browser, and a player sees in another.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { sheetOf, submit } from "./rig/accounts";
import { say } from "./rig/chat";
import { becomeAdmin, box, confirm, enterAsGhost, openTab, select } from "./rig/console";
import { runInto } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { CALM, MORTAL } from "./rig/server";

const NAME = "<b>蛇</b> ث 🐍";
const TEXT = "<img src=x> &amp; {{count}} $t(title) 蛇 ثعبان 🐍";

test("a ghost is unseen, and its freeze, kill, clear and announcement are seen", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await ada.join(server.url, NAME);
  await enterAsGhost(host);
  await select(host, NAME);
  const head = async () => (await ada.own()).body[0];
  await expect.poll(async () => (await host.look()).others.length).toBe(1);
  await expect(ada.page.getByRole("log")).not.toContainText("Host");
  expect(await (await fetch(`${server.url}api/rooms`)).json()).toMatchObject({
    rooms: [{ people: 1 }],
  });

  await host.button("Freeze").click();
  await expect(ada.page.getByText(en.hud.frozen)).toBeVisible();
  const afterTicks = async (count: number) => {
    await ada.passTicks(count);
    return head();
  };
  const [frozen, later] = [await afterTicks(30), await afterTicks(30)];
  expect(Math.hypot(later.x - frozen.x, later.y - frozen.y)).toBeLessThan(1);
  await host.button("Unfreeze").click();
  await expect(ada.page.getByText(en.hud.frozen)).toBeHidden();
  const thawed = await afterTicks(30);
  expect(Math.hypot(thawed.x - frozen.x, thawed.y - frozen.y)).toBeGreaterThan(10);

  await host.page.getByLabel("To this room").fill(TEXT);
  await host.button("Announce").click();
  await expect(ada.page.locator(".banner bdi")).toHaveText(TEXT);
  await expect(ada.page.locator(".banner")).toHaveCSS("animation-name", "none");
  await ada.page.keyboard.press("Escape");
  await expect(ada.page.locator("dialog [aria-live=assertive] .banner bdi")).toHaveText(TEXT);
  await ada.button("Close").click();

  await host.button("Kill").click();
  await ada.expectTold(en.death.killed);
  await ada.button("Play again").click();
  await ada.expectPlaying();
  await host.button("Clear").click();
  await ada.expectTold(en.death.erased);
  expect([(await ada.look()).desyncs, (await host.look()).desyncs]).toEqual([0, 0]);
  expect([...ada.complaints, ...host.complaints]).toEqual([]);
});

test("a mute, a kick and a ban each tell the player why", async ({ serve, newPlayer }) => {
  const server = await serve(CALM);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  let sockets = 0;
  ada.page.on("websocket", () => sockets++);
  await becomeAdmin(host, server);
  await ada.join(server.url, NAME);
  await enterAsGhost(host);
  await select(host, NAME);

  await host.button("Mute").click();
  await expect(sheetOf(host)).toContainText("This hits 1 player");
  await submit(host, { Reason: "shouting" });
  await expect(ada.page.locator(".banner")).toContainText(/muted you.*shouting/);
  await ada.page.keyboard.press("Enter");
  await say(ada, "hello?");
  await expect(ada.page.getByRole("alert")).toContainText(en.refusal.muted);

  await host.button("Kick").click();
  await submit(host, { Reason: TEXT });
  await ada.expectTold(en.ending.removed);
  await ada.expectTold(TEXT);
  await expect(host.page.locator(".ghost .list li")).toHaveCount(0);
  // Longer than a lost link waits before it tries again.
  await ada.page.waitForTimeout(3000);
  expect(sockets).toBe(1);

  await ada.join(server.url, NAME);
  await select(host, NAME);
  await host.button("Ban").click();
  await submit(host, { Reason: "cheating" });
  await ada.expectTold(en.ending.banned);
  await ada.expectTold("cheating");
  await ada.ask(server.url, "Somebody else");
  await expect(ada.page.getByRole("alert")).toContainText(/banned.*cheating/);

  await host.button("Leave").click();
  await openTab(host, "Bans");
  await confirm(host, "Lift", host.page.getByRole("row", { name: "cheating" }));
  await host.page.mouse.move(0, 0);
  await expect(host.page.getByRole("row", { name: "cheating" })).toBeHidden();
  await ada.join(server.url);
  await openTab(host, "Audit log");
  await expect(host.page.getByRole("row", { name: "Kicked" })).toContainText(NAME);
  await expect(host.page.getByRole("row", { name: "Kicked" })).toContainText(TEXT);
});

test("a report waits with the chat, and a deleted message leaves every page", {
  tag: "@firefox",
}, async ({ serve, newPlayer }) => {
  const server = await serve(CALM);
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.join(server.url, NAME);
  await bo.join(server.url, "Bo");
  await ada.button("Chat").click();
  await say(ada, TEXT);
  await bo.button("Chat").click();
  const chatTexts = bo.page.getByRole("list", { name: "Messages" }).locator(".chat-text");
  await expect(chatTexts).toHaveText([TEXT]);
  await ada.page.close();
  await bo.button(NAME).click();
  await bo.button("Report").click();
  await submit(bo, { [en.report.reason]: "<i>rude</i>" });
  await expect(bo.button("Reported")).toBeDisabled();
  await expect(bo.button("Reported")).toBeFocused();

  const host = await newPlayer(STILL);
  await becomeAdmin(host, server);
  await openTab(host, "Reports");
  const reports = box(host, "Reports");
  for (const text of [NAME, "<i>rude</i>", TEXT]) await expect(reports).toContainText(text);
  await confirm(host, "Delete", reports);
  await expect(chatTexts).toHaveCount(0);
  await confirm(host, "Close report");
  await host.page.mouse.move(0, 0);
  await expect(reports).toContainText(en.admin.reports.none);
  await expect(
    reports.locator(":focus"),
    "the focus stays near the button that went",
  ).toBeVisible();
  expect([...bo.complaints, ...host.complaints]).toEqual([]);
});

test("at low security a page reports its own crash, and its player can report the killer", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({ ...MORTAL, "room.security": "low" });
  const [victim, killer] = [await newPlayer(STILL), await newPlayer(STILL)];
  await killer.join(server.url, "Killer");
  await victim.join(server.url, "Victim");
  await expect(victim.page.getByText(en.hud.low_security)).toBeVisible();
  await runInto(victim, killer);
  await expect(victim.page.locator(".killer")).toContainText("Killer");
  await victim.button("Report").click();
  await submit(victim, { [en.report.reason]: "teaming" });
  await expect(victim.button("Reported")).toBeDisabled();

  await becomeAdmin(victim, server);
  await openTab(victim, "Reports");
  await expect(box(victim, "Reports").getByRole("heading", { level: 3 })).toHaveText("Killer");
});
