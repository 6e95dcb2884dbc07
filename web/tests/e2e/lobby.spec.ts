// What the hosts of a private room or an event can do from its lobby.
import { expect, type Locator } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { ApiUser } from "./rig/api";
import { becomeAdmin } from "./rig/console";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { askAsHost, chooseMode, createRoom, manage, startRound } from "./rig/rooms";
import { CALM } from "./rig/server";

const CHEAP = { ...STILL, deviceScaleFactor: 0.25 };

function rowOf({ page }: Player, name: string): Locator {
  const members = page.getByRole("list", { name: en.room.members });
  return members.getByRole("listitem").filter({ hasText: name });
}

async function changeCode(host: Player): Promise<void> {
  await host.button(en.access.new_code).click();
  await host.button(en.access.new_code).last().click();
}

test("a lobby shows who is ready, and a co-host changes the game and runs a series", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  await guest.join(await createRoom(owner, (await serve(CALM)).url), "Bo");
  await guest.button("Room").click();
  await guest.button(en.room.ready).click();
  await expect(rowOf(owner, "Bo").getByRole("img", { name: en.room.ready })).toBeVisible();
  await expect(owner.page.getByText("1 of 2 ready")).toBeVisible();
  await expect(guest.button(en.round.start)).toBeHidden();

  await manage(owner, "Bo", en.room.add_co_host);
  await guest.button(en.host.change_game).click();
  await expect(guest.button(en.host.close_room)).toBeHidden();
  await guest.page.getByLabel(en.plan.name).fill("<b>Cup</b>");
  await chooseMode(guest.page, "Teams");
  await guest.page.getByLabel("3 teams").check();
  await guest.page.getByLabel(en.plan.presets.hardcore).check();
  await guest.button(en.host.save).click();
  await expect(owner.page.getByRole("dialog", { name: "<b>Cup</b>" })).toBeVisible();
  expect(await askAsHost(owner, "GET", "/state")).toMatchObject({
    mode: "teams",
    teams: 3,
    rules: { self_collision: true },
  });
  const reopened = guest.page.waitForRequest(/ws\/.*\/events/);
  const team = await rowOf(owner, "Bo").locator(".team-mark").getAttribute("aria-label");
  const other = team === "Squares" ? "Circles" : "Squares";
  await manage(owner, "Bo", `Move to ${other}`);
  await expect(rowOf(owner, "Bo").getByRole("img", { name: other })).toBeVisible();
  await reopened;

  await guest.page.getByRole("group", { name: en.host.rounds }).getByLabel("3").check();
  await guest.button(en.round.start).click();
  await expect(owner.page.getByRole("dialog").getByText("Round 1 of 3")).toBeVisible();
  await owner.button(en.grid.pause).click();
  await owner.button(en.grid.resume).click();
  await owner.button(en.host.end_series).click();
  await owner.button("Room").click();
  const results = owner.page.getByRole("dialog").getByRole("link", { name: en.results.title });
  await expect(results).toHaveAttribute("href", /\?results=\w+$/);

  await guest.button("Room").click();
  await expect(guest.button(en.host.change_game)).toBeVisible();
  await expect(guest.button(en.invite.project)).toBeHidden();
  await manage(owner, "Bo", en.room.remove_co_host);
  await expect(guest.button(en.host.change_game)).toBeHidden();
  expect([...owner.complaints, ...guest.complaints]).toEqual([]);
});

test("arrivals wait for approval, a lock keeps them out, and closing ends it for all", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  const { url } = await serve(CALM);
  const link = await createRoom(owner, url);
  await owner.page.getByLabel(en.access.locked).check();
  await guest.ask(link, "Bo");
  await guest.expectRefused(en.refusal.room_locked);

  await owner.page.getByLabel(en.access.approval).check();
  await owner.page.getByLabel(en.access.locked).uncheck();
  await expect
    .poll(() => askAsHost(owner, "GET", "/state"))
    .toMatchObject({ locked: false, approval: true });
  await guest.button("Play").click();
  await guest.expectTold(en.access.waiting_about);
  await owner.button(en.access.decline).click();
  await guest.expectTold(en.ending.declined);

  await guest.ask(link, "Bo");
  await guest.expectTold(en.access.waiting_about);
  await guest.page.reload();
  await guest.expectTold(en.access.waiting_about);
  const stream = guest.page.waitForResponse(/ws\/.*\/events/);
  // The declined row keeps its place under the pointer.
  const admit = { name: en.access.admit, exact: true, disabled: false };
  await owner.page.getByRole("button", admit).click();
  await guest.expectPlaying();
  expect((await stream).ok()).toBe(true);

  await startRound(owner, 600);
  await guest.page.getByRole("timer").waitFor();
  await guest.passTicks(15);
  await owner.button(en.host.close_room).click();
  await owner.button(en.host.close_room).last().click();
  for (const player of [owner, guest]) {
    await player.expectTold(en.ending.closed);
    await expect(player.button(en.action.play_again)).toBeHidden();
    await expect(player.page).toHaveURL(url);
    await expect(player.page.getByRole("link", { name: en.results.title })).toBeVisible();
  }

  await owner.page.reload();
  await owner.button("Friends").click();
  const kept = owner.page.getByRole("link", { name: en.results.title });
  await guest.page.goto(new URL((await kept.getAttribute("href")) ?? "", url).href);
  await expect(guest.page.getByRole("rowheader").first()).toHaveText("Bo");
});

test("a new code reaches every address, and a hidden one can only be copied", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  const server = await serve(CALM);
  const url = server.url.replace("127.0.0.1", "lan.test");
  const first = await createRoom(owner, url);
  await guest.join(first, "Bo");
  await changeCode(owner);
  await expect(owner.page).not.toHaveURL(first);
  const link = owner.page.url();
  await expect(guest.page).toHaveURL(link);
  await expect(owner.page.getByLabel(en.invite.link, { exact: true })).toHaveValue(link);

  await owner.page.getByLabel(en.access.hide_code).check();
  for (const { page } of [owner, guest]) await expect(page).toHaveURL(url);
  expect(await owner.page.content()).not.toContain(link.split("=")[1]);
  await expect(owner.page.getByLabel(en.invite.qr)).toBeHidden();
  await owner.button(en.copy.action).click();
  await owner.button(en.host.change_game).click();
  await owner.page.getByLabel(en.plan.name).press("ControlOrMeta+v");
  await expect(owner.page.getByLabel(en.plan.name)).toHaveValue(link);

  await server.stop();
  await server.start();
  await guest.page.reload();
  await guest.expectPlaying();
  await expect(guest.page).toHaveURL(url);
});

test("a hidden code leaves the address once the server's join code is given", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, "access.join_code": "sesame" });
  const owner = new ApiUser(url);
  await owner.ask("POST", "join-code", { code: "sesame" });
  const plan = { name: "Cup", hide_code: true };
  const { room } = await owner.ask<{ room: string }>("POST", "rooms", plan);
  const { page } = await newPlayer(CHEAP);
  await page.goto(`${url}?room=${room}`);
  await page.getByLabel(en.join_code.code).fill("sesame");
  await page.keyboard.press("Enter");
  await expect(page.locator(".invitation")).toContainText("Cup");
  await expect(page).toHaveURL(url);
});

test("a lobby whose code cannot be fetched says so", async ({ serve, newPlayer }) => {
  const { url } = await serve(CALM);
  const { room } = await new ApiUser(url).ask<{ room: string }>("POST", "rooms", { bots: 0 });
  const guest = await newPlayer(CHEAP);
  await guest.page.route(/room-sheet/, (route) => route.abort());
  await guest.join(`${url}?room=${room}`);
  await guest.button("Room").click();
  await expect(guest.page.getByRole("dialog")).toContainText(en.failure.download);
});

test("where guests may make no room, an admin makes an event and finds it again", async ({
  serve,
  newPlayer,
}) => {
  const rules = { "arena.speed_small": 200, "arena.self_collision": "true" };
  const server = await serve({ ...rules, "room.bots": 0, "limits.private_rooms": 0 });
  const admin = await newPlayer(CHEAP);
  const { page } = admin;
  await becomeAdmin(admin, server);
  await page.goto(server.url);
  await admin.button("Friends").click();
  await expect(page.getByLabel("Event:")).toBeChecked();
  await page.getByLabel(en.plan.name).fill("Finals");
  await chooseMode(page, "Hill");
  await page.getByRole("slider", { name: "Players" }).fill("200");
  await page.getByText(en.plan.more).click();
  for (const scale of Object.values(en.plan.scales)) {
    await page.getByRole("slider", { name: scale }).press("End");
  }
  await expect(page.getByLabel(en.plan.self_collision)).toBeChecked();
  await page.getByLabel(en.plan.self_collision).uncheck();
  await admin.button("Create room").click();
  await expect(page.getByRole("dialog", { name: "Finals" })).toBeVisible();
  const room = await askAsHost(admin, "GET", "/state");
  expect(room).toMatchObject({
    event: true,
    seats: 200,
    mode: "hill",
    rules: { speed_small: 340, self_collision: false },
  });
  await changeCode(admin);
  await expect(page).not.toHaveURL(new RegExp((room as { room: string }).room));

  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage["coil:/:owner-keys"] = `closed:key ${localStorage["coil:/:owner-keys"]}`;
  });
  await page.goto(server.url);
  await admin.button("Friends").click();
  const own = page.getByRole("list", { name: en.friends.own }).getByRole("listitem");
  await expect(own).toHaveText([/^FinalsHill/]);
  expect(await page.evaluate(() => localStorage["coil:/:owner-keys"])).not.toContain("closed");

  // As in another browser, where only the account says whose it is.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await admin.button("Friends").click();
  await own.getByRole("button").click();
  await expect(admin.button(en.host.close_room)).toBeVisible();
});
