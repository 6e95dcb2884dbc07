// What open pages do when the server stops, crashes or is upgraded, and then starts again.
import { cpSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { expect, type Page, type Route } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { chatTexts, say } from "./rig/chat";
import { announce, becomeAdmin, enterAsGhost, openTab, select } from "./rig/console";
import { hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { hurryRetries } from "./rig/outage";
import { Player } from "./rig/player";
import { createRoom, startRound } from "./rig/rooms";
import { CALM, MORTAL, OTHER_BINARY, type Server } from "./rig/server";
import { plantSpy } from "./rig/spy";

const START_MASS = Number(CALM["arena.start_mass"]);
/** With no food, a snake's mass tells whether it is the old one or a new one. */
const SETTINGS = {
  ...MORTAL,
  "room.grace_seconds": 60,
  "arena.food_density": 0,
  "arena.boost_drop_share": 0,
  "arena.speed_boost": 40,
};

const notice = ({ page }: Player) => page.locator(".toast:visible");
const members = ({ page }: Player) => page.getByRole("list", { name: "Members" }).locator("bdi");

async function storedSeat({ page }: Player): Promise<{ token: string; room: string }> {
  return page.evaluate(() => JSON.parse(sessionStorage["coil:/:seat"]).seat);
}

/** Boosts some mass away. Resolves to what is left. */
async function loseMass(player: Player): Promise<number> {
  await player.page.keyboard.down("Space");
  await expect.poll(async () => (await player.own()).mass).toBeLessThan(START_MASS - 2);
  await player.page.keyboard.up("Space");
  await player.passTicks(45);
  return (await player.own()).mass;
}

async function expectSteering(player: Player, mass: number): Promise<void> {
  await player.expectPlaying();
  await expect.poll(async () => (await player.look()).own?.mass).toBe(mass);
  await player.passTicks(15);
  const radians = (await player.own()).heading + 1;
  await player.point(radians);
  await player.expectHeading(radians);
}

async function secondsLeft({ page }: Player): Promise<number> {
  const [minutes, seconds] = (await page.getByRole("timer").last().innerText()).split(":");
  return 60 * Number(minutes) + Number(seconds);
}

/** Gives each text that the HUD's warnings show from now on, however briefly. */
async function recordWarnings({ page }: Player): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const texts = new Set<string | null>();
    new MutationObserver(() => {
      for (const one of document.querySelectorAll(".warnings strong")) texts.add(one.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  return () => seen.evaluate((texts) => [...texts] as string[]);
}

function damageSnapshots({ data }: Server): void {
  const files = readdirSync(`${data}/rooms`).filter((name) => name.endsWith(".snapshot"));
  expect(files).not.toEqual([]);
  for (const name of files) truncateSync(`${data}/rooms/${name}`, 40);
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on("load", () => loads++);
  return () => loads;
}

/** The server closes the next socket as it does for a page of another build. */
async function refuseAsOutdated(page: Page): Promise<() => void> {
  let outdated = false;
  await page.routeWebSocket(/\/ws\/\w+$/, (socket) => {
    if (outdated) socket.onMessage(() => socket.close({ code: 4001 }));
    else socket.connectToServer();
    outdated = false;
  });
  return () => {
    outdated = true;
  };
}

/** Stops the server with `signal`, and starts it once every page has said that it is gone. */
async function restart(
  server: Server,
  signal: "SIGTERM" | "SIGKILL",
  players: Player[],
  whileDown = (): void => {},
): Promise<void> {
  await server.stop(signal);
  const text = signal === "SIGTERM" ? en.link.restarting : en.link.reconnecting;
  for (const player of players) await expect(notice(player)).toHaveText(text);
  whileDown();
  await server.start();
  for (const player of players) await expect(notice(player)).toHaveCount(0);
}

test("after a stop and a start, the snake, the round, the invite and the chat go on", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  // A room has a link to show only at an address that others could reach.
  await guest.join(await createRoom(owner, server.url.replace("127.0.0.1", "lan.test")), "Bo");
  await startRound(owner, 600);
  await expect(guest.page.getByRole("timer")).toBeVisible();
  await guest.passTicks(15);
  const mass = await loseMass(guest);
  const [seat, { key }] = [await storedSeat(guest), await guest.own()];
  const warnings = await recordWarnings(guest);

  await server.stop();
  for (const player of [owner, guest]) await expect(notice(player)).toHaveText(en.link.restarting);
  await expect(guest.page.getByLabel("Stamina")).toBeVisible();
  const clock = await secondsLeft(guest);
  await server.start();

  await expectSteering(guest, mass);
  expect((await guest.own()).key).toBe(key);
  expect((await storedSeat(guest)).token).toBe(seat.token);
  await expect.poll(() => secondsLeft(guest)).toBeLessThan(clock);
  expect(await secondsLeft(guest)).toBeGreaterThan(clock - 120);
  expect(await warnings()).not.toContain(en.hud.frozen);
  await expect(notice(owner)).toHaveCount(0);
  await expect(members(owner)).toHaveText(["Ada", "Bo"]);
  await expect(owner.page.getByLabel(en.invite.qr)).toBeVisible();
  expect((await owner.look()).own).toBeUndefined();

  await guest.button("Chat").click();
  await say(guest, "still here");
  await expect(owner.page.locator(".recent-lines").last()).toContainText("still here");
  await expect(guest.page.getByText(en.chat.disconnected)).toBeHidden();
});

test("an admin's freeze is still called that after a restart", async ({ serve, newPlayer }) => {
  const server = await serve(SETTINGS);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await ada.join(server.url);
  await enterAsGhost(host);
  await select(host, "Ada");
  await host.button("Freeze").click();
  await expect(ada.page.getByText(en.hud.frozen)).toBeVisible();
  await restart(server, "SIGTERM", [ada, host]);
  await ada.passTicks(90);
  await expect(ada.page.getByText(en.hud.frozen)).toBeVisible();
});

test("a snake that waits for its player is not shown to an admin as frozen", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  await becomeAdmin(host, server);
  await ada.join(server.url);
  await server.stop();
  await ada.page.close();
  await server.start();
  await host.page.reload();
  await enterAsGhost(host);
  await select(host, "Ada");
  await expect(host.button("Freeze")).toBeEnabled();
  await host.button("Freeze").click();
  await expect(host.button(en.admin.actions.unfreeze)).toBeVisible();
});

test("a tab that is reloaded during the outage goes back to its snake", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const player = await newPlayer({ ...STILL, serviceWorkers: "allow" });
  const { page } = player;
  await player.join(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const mass = await loseMass(player);
  await server.stop();
  await page.reload();
  await expect(page.getByText(en.offline.trying)).toBeVisible();
  await server.start();
  await expectSteering(player, mass);
});

for (const signal of ["SIGTERM", "SIGKILL"] as const) {
  test(`after ${signal}, two tabs of one browser each come back, one playing and one watching`, async ({
    serve,
    newPlayer,
  }) => {
    const server = await serve(SETTINGS);
    const watching = await newPlayer(STILL);
    const link = await createRoom(watching, server.url);
    const playing = new Player(await watching.page.context().newPage());
    await plantSpy(playing.page);
    await playing.join(link, "Bo");
    // A crash keeps only the seats that a checkpoint has.
    await playing.passTicks(30);
    await restart(server, signal, [watching, playing]);
    await expectSteering(playing, START_MASS);
    await expect(members(watching)).toHaveText(["Ada", "Bo"]);
    expect((await watching.look()).own).toBeUndefined();
  });

  test(`after ${signal}, the ghost, the dashboard and a page on the menu come back`, async ({
    serve,
    newPlayer,
  }) => {
    const server = await serve({ ...SETTINGS, "room.bots": 3 });
    const [host, ada, visitor] = [
      await newPlayer(STILL),
      await newPlayer(STILL),
      await newPlayer(STILL),
    ];
    await becomeAdmin(host, server);
    await ada.join(server.url);
    await visitor.page.goto(server.url);
    await visitor.button("Play").waitFor();
    await enterAsGhost(host);
    await select(host, "Ada");
    await restart(server, signal, [host, ada]);
    await host.passTicks(15);
    await select(host, "Ada");
    await host.button("Freeze").click();
    await expect(ada.page.getByText(en.hud.frozen)).toBeVisible();

    await host.button("Leave").click();
    await openTab(host, "Dashboard");
    await expect(host.page.getByText(en.admin.dashboard.uptime)).toBeVisible();
    await server.stop(signal);
    await host.expectRefused(en.link.reconnecting);
    await server.start();
    await expect(host.page.getByRole("alert")).toHaveCount(0);
    await announce(host, server.url, "Back again", visitor);
  });
}

test("after an upgrade, the page reloads once and goes on with its seat and size", {
  tag: "@other-build",
}, async ({ serve, newPlayer }) => {
  const server = await serve(SETTINGS);
  const owner = await newPlayer(STILL);
  const { page } = owner;
  const link = await createRoom(owner, server.url);
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await owner.expectPlaying();
  const mass = await loseMass(owner);
  const { token } = await storedSeat(owner);
  const loads = countLoads(page);

  // The other build has no page of its own. So the page's reload is held until the first build is
  // back, which is a second change of simulation version.
  const reload = new Promise<Route>((hold) => page.route(link, hold, { times: 1 }));
  await server.stop();
  await server.start(OTHER_BINARY);
  const held = await reload;
  await server.stop();
  await server.start();
  await held.continue();

  await expect.poll(loads).toBe(1);
  await expectSteering(owner, mass);
  expect([loads(), page.url(), (await storedSeat(owner)).token]).toEqual([1, link, token]);
  await owner.button("Room").click();
  await expect(owner.button(en.round.start)).toBeVisible();
});

test("after an upgrade, the console reloads and its ghost is in the same room", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const [host, ada] = [await newPlayer(STILL), await newPlayer(STILL)];
  const outdate = await refuseAsOutdated(host.page);
  await becomeAdmin(host, server);
  await ada.join(server.url);
  await enterAsGhost(host);
  const loads = countLoads(host.page);
  await restart(server, "SIGTERM", [host], outdate);
  await expect.poll(loads).toBe(1);
  await host.passTicks(5);
  await select(host, "Ada");
});

for (const fault of ["a crash", "a stop whose snapshot is damaged"]) {
  test(`after ${fault}, the link and its owner stay, and players get new snakes`, async ({
    serve,
    newPlayer,
  }) => {
    const server = await serve(SETTINGS);
    const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
    const link = await createRoom(owner, server.url);
    await guest.join(link, "Bo");
    await loseMass(guest);
    if (fault === "a crash") await restart(server, "SIGKILL", [owner, guest]);
    else await restart(server, "SIGTERM", [owner, guest], () => damageSnapshots(server));

    await expectSteering(guest, START_MASS);
    expect((await storedSeat(guest)).room).toBe(link.split("=")[1]);
    await expect(members(owner)).toHaveText(["Ada", "Bo"]);
    await expect(owner.button(en.room.manage)).toBeVisible();
  });
}

test("a seat that a crash has lost is replaced with no click, and its chat works", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  const link = await createRoom(owner, server.url);
  // The server will start from this copy, made before the guest had a seat.
  const older = test.info().outputPath("data");
  await restart(server, "SIGTERM", [owner], () => cpSync(server.data, older, { recursive: true }));
  await guest.join(link, "Bo");
  const lost = await storedSeat(guest);
  await restart(server, "SIGKILL", [owner, guest], () => {
    rmSync(server.data, { recursive: true });
    cpSync(older, server.data, { recursive: true });
  });

  await expectSteering(guest, START_MASS);
  const seat = await storedSeat(guest);
  expect([seat.room, seat.token === lost.token]).toEqual([lost.room, false]);
  await guest.button("Chat").click();
  await say(guest, "hello");
  await expect(chatTexts(guest)).toHaveText(["hello"]);
  await expect(guest.page.getByRole("alert")).toHaveCount(0);
  await expect(owner.page.locator(".recent-lines").last()).toContainText("hello");
});

test("if the rooms are gone, a public player gets another, and a private one is told", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const [owner, stranger] = [await newPlayer(STILL), await newPlayer(STILL)];
  await createRoom(owner, server.url);
  await stranger.join(server.url);
  await restart(server, "SIGKILL", [owner, stranger], () =>
    rmSync(server.data, { recursive: true }),
  );
  await owner.expectTold(en.ending.room_gone);
  await expectSteering(stranger, START_MASS);
});

test("a dead player gets no snake from a restart, and can play again", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const player = await newPlayer(STILL);
  await player.join(server.url);
  await hitTheBorder(player);
  await player.expectTold(en.death.border);
  await restart(server, "SIGTERM", [player]);
  await player.passTicks(45);
  await player.expectTold(en.death.border);
  await player.button("Play again").click();
  await expectSteering(player, START_MASS);
});

test("a server that stays down is reported, and the player can try again", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(SETTINGS);
  const player = await newPlayer(STILL);
  await player.join(server.url);
  const mass = await loseMass(player);
  await server.stop();
  const stopHurrying = await hurryRetries(player.page);
  await player.expectTold(en.link.gave_up);
  await stopHurrying();
  await player.button(en.action.try_again).click();
  await expect(notice(player)).toHaveText(en.link.reconnecting);
  await server.start();
  await expectSteering(player, mass);
});
