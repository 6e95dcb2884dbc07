// One person is one player.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { STILL, test } from "./rig/fixtures";
import { Player } from "./rig/player";
import { createRoom, startRound } from "./rig/rooms";
import { CALM } from "./rig/server";

const PATIENT = { ...CALM, "room.grace_seconds": 60 };

test("a closed tab's seat comes back with the link, and is on the podium once", async ({
  serve,
  newPlayer,
}) => {
  const [owner, guest] = [await newPlayer(STILL), await newPlayer(STILL)];
  const link = await createRoom(owner, (await serve(PATIENT)).url);
  await guest.join(link, "Bob");
  await startRound(owner, 600);
  await expect(guest.page.getByRole("timer")).toBeVisible();

  const reopened = new Player(await guest.page.context().newPage());
  await guest.page.close();
  await reopened.join(link, "Bob");
  await expect(reopened.page.getByText("Rank 1 of 1")).toBeVisible();
  await owner.button(en.round.end).click();
  const podium = reopened.page.getByRole("region", { name: en.round.over });
  await expect(podium.locator("bdi")).toHaveText(["Bob"]);
});
