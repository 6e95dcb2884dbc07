// Private rooms, as their owner makes and runs them.
import { expect } from "@playwright/test";
import type { Player } from "./player";

/** Leaves the owner watching, with the room's sheet open. Resolves to the page's address. */
export async function createRoom(
  owner: Player,
  url: string,
  { name = "Ada", seats = 8, bots = 0 } = {},
): Promise<string> {
  const { page } = owner;
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await owner.button("Friends").click();
  await page.getByRole("slider", { name: "Players" }).fill(`${seats}`);
  await page.getByRole("slider", { name: "Bots" }).fill(`${bots}`);
  await owner.button("Create room").click();
  await expect(page.getByRole("dialog", { name: "Private room" })).toBeVisible();
  return page.url();
}

/** Shorter than any that the page offers. */
export async function startShortRound(owner: Player, seconds: number): Promise<void> {
  await owner.page.evaluate((length) => window.cores.at(-1)?.coil_start_round(length), seconds);
}
