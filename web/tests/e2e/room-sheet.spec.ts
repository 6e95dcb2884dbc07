// What a private room shows its people: its code, who is there, and the results of a round.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { sheetOf } from "./rig/accounts";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { createRoom, startRound } from "./rig/rooms";
import { CALM } from "./rig/server";

async function leave(player: Player): Promise<void> {
  await player.page.keyboard.press("Escape");
  await player.button(en.action.leave_game).click();
}

test("a new room shows its code, even with no link to share", async ({ serve, newPlayer }) => {
  const owner = await newPlayer(STILL);
  const code = (await createRoom(owner, (await serve(CALM)).url)).split("=")[1];
  await expect(owner.page.getByText(en.invite.unreachable)).toBeVisible();
  await expect(sheetOf(owner).getByText(code)).toBeInViewport();
});

test("Manage opens for the person under the pointer, though another has just left", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({ ...CALM, "room.grace_seconds": 120 });
  const owner = await newPlayer({ ...STILL, viewport: { width: 640, height: 400 } });
  const { page } = owner;
  const link = await createRoom(owner, url);
  const bo = await newPlayer(STILL);
  await bo.join(link, "Bo");
  for (const name of ["Cy", "Di"]) {
    const { page: other } = await newPlayer();
    await other.request.post(`${url}api/join`, { data: { name, room: link.split("=")[1] } });
  }
  const members = page.getByRole("list", { name: "Members" });
  const manageCy = members.getByRole("listitem").filter({ hasText: "Cy" }).getByRole("button");
  await expect(page.getByText("4 people here")).toBeVisible();
  await manageCy.hover();
  await leave(bo);
  await expect(page.getByText("3 people here")).toBeVisible();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  const question = page.getByRole("dialog", { name: en.room.manage });
  await expect(question.locator("bdi")).toHaveText("Cy");
  await page.keyboard.press("Escape");
  await expect(question).toBeHidden();

  await manageCy.click();
  await expect(page.getByText("3 people here")).toBeVisible();
  await question.getByRole("button", { name: "Kick" }).click();
  await sheetOf(owner).getByRole("heading", { name: en.room.title }).click();
  await expect(members.locator("bdi")).toHaveText(["Ada", "Di"]);
});

test("a round shows sizes and leavers, and its podium can be opened again", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  const { page } = owner;
  const { url } = await serve({ ...CALM, "arena.food_density": 0 });
  await guest.join(await createRoom(owner, url), "Bo");
  await sheetOf(owner).getByRole("button", { name: "Play" }).click();
  await owner.expectPlaying();
  await startRound(owner, 600);
  const tally = page.getByRole("region", { name: en.round.title });
  await expect(tally.getByText("Time left")).toBeVisible();
  await expect(tally.getByRole("listitem")).toHaveText([/^1\w+03\d\d$/, /^2\w+03\d\d$/]);
  // A page closes its sheets when it learns of the round.
  await expect(guest.page.getByRole("timer")).toBeVisible();
  await guest.passTicks(15);

  await leave(guest);
  const leaver = tally.getByRole("listitem").filter({ hasText: "Bo" });
  await expect(leaver.getByRole("img", { name: en.round.left })).toBeVisible();
  await owner.button("Room").click();
  await expect(page.getByRole("list", { name: "Members" }).locator("bdi")).toHaveText(["Ada"]);

  await owner.button("End round").click();
  const podium = page.getByRole("region", { name: en.round.over });
  const tie = [/0 killsSize 3\d\d$/, /0 killsSize 3\d\d$/];
  await expect(podium.getByRole("listitem")).toHaveText(tie);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(podium).toBeHidden();
  await owner.button("Room").click();
  const last = sheetOf(owner).getByRole("region", { name: en.round.last });
  await expect(last).toBeInViewport();
  await expect(last.getByRole("listitem")).toHaveText(tie);
});
