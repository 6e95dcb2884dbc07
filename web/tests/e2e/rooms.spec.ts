// Private rooms: inviting, joining, kicking and rounds.
import { expect, type Locator } from "@playwright/test";
import jsQR from "jsqr";
import en from "../../src/locales/en.json" with { type: "json" };
import { hitTheBorder, runInto } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { createRoom, endRound, manage, startRound } from "./rig/rooms";
import { CALM, MORTAL } from "./rig/server";

/** Reads the pixels on the screen, as a camera would. */
async function scan(code: Locator): Promise<string | undefined> {
  const png = [...(await code.screenshot())];
  const { pixels, width, height } = await code.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return { pixels: pen?.getImageData(0, 0, width, height).data.join() ?? "", width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}

test("outside a secure context, the link can be copied, scanned, projected and played", async ({
  serve,
  newPlayer,
}) => {
  const owner = await newPlayer({ ...STILL, viewport: { width: 360, height: 640 } });
  const { page } = owner;
  const link = await createRoom(owner, (await serve(CALM)).url.replace("127.0.0.1", "lan.test"));
  expect(link).toMatch(/^http:\/\/lan\.test:\d+\/\?room=\w+$/);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await expect(page.getByLabel("Invite link", { exact: true })).toHaveValue(link);
  await owner.button("Copy").click();
  await expect(page.getByText(en.copy.done)).toBeVisible();
  await expect.poll(() => scan(page.getByLabel(en.invite.qr))).toBe(link);

  const opened = page.context().waitForEvent("page");
  await owner.button(en.invite.project).click();
  await expect((await opened).getByText(link)).toBeVisible();
  await (await opened).close();
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await owner.expectPlaying();

  await page.keyboard.press("Escape");
  await owner.button(en.action.leave_game).click();
  await owner.button(en.room.decline).click();
  await owner.button("Friends").click();
  await page.getByLabel(en.friends.code).press("ControlOrMeta+v");
  await expect(page.getByLabel(en.friends.code)).toHaveValue(link);
  await page.keyboard.press("Enter");
  await owner.expectPlaying();
  await expect(page).toHaveURL(link);
  expect(owner.complaints).toEqual([]);
});

test("an invitation holds through a death and a reload, until the owner kicks", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  const link = await createRoom(owner, (await serve({ ...MORTAL, "room.grace_seconds": 60 })).url);
  const members = owner.page.getByRole("list", { name: "Members" }).locator("bdi");

  await guest.page.goto(link);
  await expect(guest.page.getByText(en.room.invited)).toContainText(link.split("=")[1]);
  await guest.join(link, "Bo");
  await hitTheBorder(guest);
  await guest.button("Room").click();
  await expect(guest.page.getByRole("list", { name: "Members" })).toContainText("Ada");
  await expect(guest.button(en.room.manage).or(guest.button("Start round"))).toHaveCount(0);
  await guest.page.keyboard.press("Escape");
  await guest.button("Menu").click();
  await guest.page.reload();
  await guest.page.getByLabel("Your name").fill("Bo again");
  await guest.button("Play").click();
  await guest.expectPlaying();
  await guest.page.reload();
  await guest.expectPlaying();
  await expect(members).toHaveText(["Ada", "Bo again"]);

  // With its seat forgotten, only the stored key makes this browser the owner.
  await owner.page.evaluate(() => sessionStorage.clear());
  await owner.join(link);
  await owner.button("Room").click();
  const row = owner.page.getByRole("dialog").getByRole("listitem").filter({ hasText: "Bo again" });
  let dialled = 0;
  guest.page.on("websocket", () => dialled++);
  await manage(owner, "Bo again", en.room.kick);
  await guest.expectTold(en.refusal.kicked);
  await expect(row.getByRole("button")).toBeHidden();

  await guest.page.reload();
  await guest.button("Play").click();
  await guest.expectRefused(en.refusal.kicked);
  expect(dialled).toBe(0);
});

test("a room that nobody else can reach, a full one and an unknown one each say so", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, "room.grace_seconds": 60 });
  const player = await newPlayer(STILL);
  const { page } = player;
  const link = await createRoom(player, url, { seats: 2 });
  await expect(page.getByText(en.invite.unreachable)).toBeVisible();
  await expect(player.button("Copy")).toBeHidden();

  const room = link.split("=")[1];
  for (const name of ["Bo", "Cy"]) {
    expect((await page.request.post(`${url}api/join`, { data: { name, room } })).ok()).toBe(true);
  }
  await page.goto(`${url}?room=nosuchroom`);
  await player.expectRefused(en.refusal.room_not_found);
  await expect(page).toHaveURL(url);

  const late = await newPlayer(STILL);
  await late.page.goto(url);
  await late.button("Friends").click();
  const field = late.page.getByLabel(en.friends.code);
  await field.fill("../join");
  await field.press("Enter");
  await late.expectRefused(en.refusal.room_not_found);
  await field.fill(` ${room.toUpperCase()} `);
  await field.press("Enter");
  await late.expectRefused(en.refusal.room_full);

  await late.button("Watch").click();
  await expect(late.button("Next")).toBeVisible();
  await late.button("Play").click();
  await late.expectRefused(en.watch.no_seat);
});

test("an owner who starts a round from the side plays in it", async ({ serve, newPlayer }) => {
  const owner = await newPlayer(STILL);
  await createRoom(owner, (await serve(CALM)).url);
  await expect(owner.button(en.round.start_watching)).toBeVisible();
  await owner.button("Start round").click();
  await owner.expectPlaying();
  await expect(owner.page.getByRole("timer")).toBeVisible();
});

test("a server with no private rooms offers none", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  await player.page.goto((await serve({ "limits.private_rooms": 0 })).url);
  await player.button("Friends").click();
  await expect(player.page.getByLabel(en.friends.code)).toBeVisible();
  await expect(player.button("Create room")).toBeHidden();
});

test("a round tallies kills and ends on a podium, with every name shown as typed", async ({
  serve,
  newPlayer,
}) => {
  const [MARKUP, SCRIPTS] = ["<first><b>&amp;{{count}}", "🐍 蛇のヘビ ثعبان"];
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  const { page } = owner;
  const link = await createRoom(owner, (await serve(MORTAL)).url, { name: MARKUP });
  const line = (text: string) =>
    page.getByRole("log").locator("p", { hasText: text }).locator("bdi");
  await Promise.all([expect(line("joined").last()).toHaveText(SCRIPTS), guest.join(link, SCRIPTS)]);
  const members = page.getByRole("list", { name: "Members" });
  await expect(members.locator("bdi")).toHaveText([MARKUP, SCRIPTS]);
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await owner.expectPlaying();

  const firstClock = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const clock = document.querySelector("[role=timer]");
          if (clock) resolve(clock.textContent);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await startRound(owner, 299);
  expect(await firstClock).toMatch(/^4:5\d$/);
  for (const player of [owner, guest]) {
    await expect(player.page.getByRole("timer")).toHaveText(/^4:(5[0-7]|[0-4]\d)$/);
  }
  await Promise.all([expect(line("You took out")).toHaveText(SCRIPTS), runInto(guest, owner)]);
  const tally = page.getByRole("region", { name: en.round.title }).getByRole("listitem");
  await expect(tally.locator("bdi, .kills")).toHaveText([MARKUP, "1", SCRIPTS, "0"]);
  await guest.expectTold(MARKUP);

  await endRound(owner);
  for (const player of [owner, guest]) {
    const steps = player.page.getByRole("region", { name: en.round.over }).getByRole("listitem");
    await expect(steps).toContainText([`${MARKUP}11 kill`, `${SCRIPTS}20 kills`]);
  }

  await owner.button("Room").click();
  await page.getByLabel("5 min").check();
  await owner.button("Start round").click();
  await guest.expectPlaying();
  await expect(guest.page.getByRole("timer")).toHaveText(/^4:\d\d$/);
  await owner.button("Room").click();
  await owner.button("End round").click();
  await expect(guest.page.getByRole("region", { name: en.round.over })).toBeVisible();
  expect([...owner.complaints, ...guest.complaints]).toEqual([]);
});
