// Each mode from the menu to its podium, on a desktop and on a phone; power-ups; and team chat.
import { expect, type Locator } from "@playwright/test";
import { POWERS } from "@wasm/constants";
import en from "../../src/locales/en.json" with { type: "json" };
import { TUNES } from "../../src/sound/tunes";
import { ApiUser } from "./rig/api";
import { engageAutopilot } from "./rig/autopilot";
import { chatTexts, field, say } from "./rig/chat";
import { hitTheBorder, teleport } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { askAsHost, chooseMode, createRoom, endRound, startRound } from "./rig/rooms";
import { CALM, MORTAL } from "./rig/server";
import { plantEar } from "./sound-spy";

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
/** Few pixels, as WebGL may be in software. */
const CHEAP = { ...STILL, deviceScaleFactor: 0.25 };
const BARE = { ...MORTAL, "arena.food_density": 0 };

const roundPanel = ({ page }: Player) => page.getByRole("region", { name: en.round.title });
const podium = ({ page }: Player) => page.getByRole("region", { name: en.round.over });
const ownRow = (player: Player) => roundPanel(player).locator("li[aria-current=true]");

/** Each is whole on the screen, and none covers the middle, where the player's head is. */
async function expectAtBothSizes({ page }: Player, ...parts: Locator[]): Promise<void> {
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const { y = 0, height = 0 } = (await part.boundingBox()) ?? {};
      expect(Math.abs(y + height / 2 - size.height / 2)).toBeGreaterThan(height / 2);
    }
  }
}

async function playFromLobby(owner: Player): Promise<void> {
  await owner.page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await owner.expectPlaying();
}

async function startLongRound(owner: Player, rounds = 1): Promise<void> {
  await startRound(owner, 600, rounds);
  await expect(ownRow(owner)).toBeVisible();
  // Until then, the page may still draw the snake from before the round.
  await owner.passTicks(15);
}

test("free play: a round of a series is taught, paused, and ends on a podium", async ({
  serve,
  newPlayer,
}) => {
  const owner = await newPlayer(CHEAP);
  const { page } = owner;
  const { url } = await serve(BARE);
  const room = new URL(await createRoom(owner, url)).searchParams.get("room");
  await playFromLobby(owner);

  await askAsHost(owner, "PATCH", "", { approval: true });
  await new ApiUser(url).ask("POST", "join", { name: "Bo", room });
  await expect(page.locator(".room-button")).toHaveText(`${en.hud.pending} 1`);
  await owner.button("Room").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await startRound(owner, 600, 2);
  await expect(page.locator(".lesson")).toContainText(en.modes.free.how_to_win);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAtBothSizes(owner, page.getByText("Round 1 of 2"), ownRow(owner));

  await askAsHost(owner, "POST", "/round", { action: "pause" });
  await expect(page.locator(".pause")).toHaveText("Paused");
  await Promise.all([
    expect(page.locator(".pause")).toHaveText(/^Get ready… [123]$/),
    askAsHost(owner, "POST", "/round", { action: "resume" }),
  ]);

  await endRound(owner);
  await expect(podium(owner)).toContainText("Your place: 1 of 1");
  const series = page.getByRole("region", { name: "Series" });
  await expect(series.locator("bdi")).toHaveText(["Ada"]);
  await expectAtBothSizes(owner, podium(owner), series, page.getByText(/^Next round in 0:\d\d$/));
  await expect(page.locator(".pause")).toBeHidden();
  expect(owner.complaints).toEqual([]);
});

test("teams: a public room runs a round by itself, and names the winning team", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(CHEAP);
  const { page } = player;
  const settings = { "room.modes": "free,teams", "room.teams": 3, "room.round_seconds": 7 };
  await page.goto((await serve({ ...CALM, ...settings })).url);
  await chooseMode(page, en.modes.teams.title);
  await player.button("Play").click();
  await expect(page.locator(".lesson")).toContainText(en.modes.teams.how_to_win);
  const totals = roundPanel(player).locator(".team-totals");
  await expect(totals.getByRole("img")).toHaveCount(3);
  const ownTeam = totals.locator("[aria-current=true]").getByRole("img");
  const name = await ownTeam.getAttribute("aria-label");
  await expectAtBothSizes(player, totals, ownRow(player));

  await expect(podium(player)).toContainText(`Winners: ${name}`);
  await expectAtBothSizes(player, podium(player), page.getByText("Next round in"));
  expect(player.complaints).toEqual([]);
});

test("last snake: who is out watches, and has a snake again at the podium", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  const { page } = owner;
  const options = { mode: en.modes.royale.title, bots: 1 };
  await guest.join(await createRoom(owner, (await serve(BARE)).url, options), "Bo");
  await playFromLobby(owner);
  await startLongRound(owner);
  const facts = [page.getByText("Still in 3"), page.getByText(/^Border closes in \d:\d\d$/)];
  await expectAtBothSizes(owner, ...facts, ownRow(owner));

  await hitTheBorder(owner);
  await owner.button(en.death.wait_for_round).click();
  await expect(ownRow(owner).getByRole("img", { name: "Out" })).toBeVisible();
  await expectAtBothSizes(owner, page.getByText(en.watch.next_round));
  await expect(owner.button("Play")).toBeHidden();

  await hitTheBorder(guest);
  await expect(podium(owner).getByRole("listitem")).toContainText([
    "Outlived 2",
    "Bo2Outlived 1",
    "Ada3Outlived 0",
  ]);
  await owner.expectPlaying();
  await expectAtBothSizes(owner, podium(owner));
  await expect(podium(guest)).toContainText("Your place: 2 of 3");
  await expect(guest.button("Play again")).toBeVisible();
  expect([...owner.complaints, ...guest.complaints]).toEqual([]);
});

test("last snake: a lost link and a reload cost no life, and give none", async ({
  serve,
  reverseProxy,
  newPlayer,
}) => {
  const owner = await newPlayer(CHEAP);
  const { page } = owner;
  const url = await reverseProxy.listen((await serve({ ...BARE, "room.grace_seconds": 60 })).url);
  const link = await createRoom(owner, url, { mode: en.modes.royale.title });
  const others = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  for (const other of others) await other.join(link, "Bo");
  await playFromLobby(owner);
  await startLongRound(owner);
  const { key } = await owner.own();

  reverseProxy.offline = true;
  reverseProxy.cut();
  await expect(page.getByRole("status")).toHaveText(en.link.reconnecting);
  reverseProxy.offline = false;
  await owner.expectPlaying();
  await page.reload();
  await owner.expectPlaying();
  expect((await owner.own()).key).toBe(key);
  await expect(page.getByText("Still in 3")).toBeVisible();

  await hitTheBorder(owner);
  await page.reload();
  await owner.button(en.death.wait_for_round).click();
  await expect(page.getByText("Still in 2")).toBeVisible();
  await expect(page.getByText(en.watch.next_round)).toBeVisible();
  await expect(ownRow(owner).getByRole("img", { name: "Out" })).toBeVisible();
});

test("hill: a head in the ring scores, and the podium shows the points", async ({
  serve,
  newPlayer,
}) => {
  const owner = await newPlayer(CHEAP);
  const { page } = owner;
  await createRoom(owner, (await serve(BARE)).url, { mode: en.modes.hill.title });
  await playFromLobby(owner);
  await startLongRound(owner);
  const [ring] = (await owner.look()).zones;
  await teleport(owner, ring.x, ring.y);
  await expect(ownRow(owner).locator(".mass")).toHaveText(/^[1-9]/);
  await expectAtBothSizes(owner, page.getByText(/^Ring moves in 0:\d\d$/), ownRow(owner));

  await endRound(owner);
  await expect(podium(owner).getByRole("listitem")).toHaveText(/Ada1Points [1-9]/);
  await expectAtBothSizes(owner, podium(owner));
  await expect(page.getByText("Next round in")).toBeHidden();
  expect(owner.complaints).toEqual([]);
});

test("a power-up is heard when it is taken, and counts down in the HUD", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(CHEAP);
  const { page } = player;
  const listen = await plantEar(page);
  const powerUps = { "arena.power_ups": "true", "arena.power_up_density": 1 };
  // The view takes in many of them.
  const view = { "arena.view_small": 2000, "arena.view_large": 2000 };
  await player.join((await serve({ ...BARE, ...powerUps, ...view })).url);
  await teleport(player, 0, 0);
  await page.waitForFunction(() =>
    window.look().powerUps.some(({ x, y }) => Math.hypot(x, y) < 3000),
  );
  const [nearest] = (await player.look()).powerUps.sort(
    (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
  );
  const power = POWERS[nearest.power];
  const before = (await listen()).hertz.length;
  await teleport(player, nearest.x, nearest.y);

  const list = page.getByRole("list", { name: en.hud.powers });
  const timer = list.getByRole("listitem").filter({ hasText: en.powers[power] }).locator("b");
  const first = Number(await timer.textContent());
  expect(first).toBeGreaterThan(1);
  await expect.poll(async () => Number(await timer.textContent())).toBeLessThan(first);
  const pitches = (await listen()).hertz.map((hertz) => Math.round(12 * Math.log2(hertz / 261.63)));
  expect(pitches.slice(before)).toEqual(
    expect.arrayContaining(TUNES[power].map(({ pitch }) => pitch)),
  );
  expect(player.complaints).toEqual([]);
});

test("the solo arena has modes and power-ups, with no server", async ({ serve, newPlayer }) => {
  const player = await newPlayer(CHEAP);
  const { page } = player;
  const server = await serve(CALM);
  await page.goto(server.url);
  await player.button(en.menu.solo).click();
  await chooseMode(page, en.modes.teams.title);
  await page.getByLabel(en.plan.power_ups).check();
  await player.button("Solo arena").click();
  await expect(roundPanel(player).locator(".team-totals").getByRole("img")).toHaveCount(2);
  await server.stop();

  await engageAutopilot(page);
  await expect(async () => {
    if (await player.button("Play again").isVisible()) await page.keyboard.press("Enter");
    expect((await player.look()).powerUps).not.toEqual([]);
  }).toPass({ intervals: [200] });
});

test("a line to the team reaches only team-mates, and is marked", async ({ serve, newPlayer }) => {
  const [owner, guest] = [await newPlayer(CHEAP), await newPlayer(CHEAP)];
  const link = await createRoom(owner, (await serve(CALM)).url, { mode: en.modes.teams.title });
  await playFromLobby(owner);
  await guest.join(link, "Bo");
  const { page } = owner;
  await page.keyboard.press("Enter");
  await page.keyboard.type("secret");
  await expect(field(owner)).toHaveValue("secret");
  await page.getByRole("radio", { name: "Team" }).check();
  await field(owner).press("Enter");
  await expect(page.locator(".recent-lines p")).toHaveText("TeamAda secret");

  await owner.button("Chat").click();
  await page.getByRole("radio", { name: "This room" }).check();
  await say(owner, "hello");
  const lines = guest.page.locator(".recent-lines p");
  await expect(lines).toHaveText(["Ada hello"]);

  type State = { members: { member: number; team: number }[] };
  const [{ team }, { member }] = (await askAsHost<State>(owner, "GET", "/state")).members;
  await guest.button("Chat").click();
  await guest.page.getByRole("radio", { name: "Team" }).check();
  const reopened = guest.page.waitForResponse(/ws\/.*\/events/);
  await askAsHost(owner, "POST", "/members", { action: "set_team", member, team });
  await reopened;
  await expect(guest.page.getByRole("radio", { name: "Team" })).toBeChecked();
  await page.getByRole("radio", { name: "Team" }).check();
  await say(owner, "welcome");
  await expect(chatTexts(guest).last()).toHaveText("welcome");
  await say(guest, "thanks");
  await expect(chatTexts(owner)).toHaveText(["secret", "welcome", "thanks"]);
});
