// Private rooms, as their owner makes and runs them.
import { expect, type Page } from "@playwright/test";
import type { Player } from "./player";

interface RoomOptions {
  name?: string;
  seats?: number;
  bots?: number;
  /** Its title. */
  mode?: string;
}

/** In the open sheet, or else on the menu. */
export async function chooseMode(page: Page, title: string): Promise<void> {
  await page.getByRole("radio", { name: title, exact: true }).last().check();
}

/** Leaves the owner watching, with the room's sheet open. Resolves to the page's address. */
export async function createRoom(
  owner: Player,
  url: string,
  { name = "Ada", seats = 8, bots = 0, mode }: RoomOptions = {},
): Promise<string> {
  const { page } = owner;
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await owner.button("Friends").click();
  await page.getByRole("slider", { name: "Players" }).fill(`${seats}`);
  await page.getByRole("slider", { name: "Bots" }).fill(`${bots}`);
  if (mode) await chooseMode(page, mode);
  await owner.button("Create room").click();
  await expect(page.getByRole("dialog", { name: "Private room" })).toBeVisible();
  return page.url();
}

/** Calls the hosts' API from the page, with the token of its seat. Resolves to the room's state. */
export async function askAsHost<State>(
  { page }: Player,
  method: string,
  path: string,
  body?: object,
): Promise<State> {
  const { status, text } = await page.evaluate(
    async ({ method, path, body }) => {
      const stored = sessionStorage[`coil:${new URL(".", location.href).pathname}:seat`];
      const { id, token } = JSON.parse(stored).seat;
      const request = { method, headers: { "Coil-Key": token }, body: JSON.stringify(body) };
      const response = await fetch(`api/rooms/${id}${path}`, request);
      return { status: response.status, text: await response.text() };
    },
    { method, path, body },
  );
  expect(status, text).toBe(200);
  return JSON.parse(text);
}

/** Of any length from 5 seconds, which the page does not offer. */
export async function startRound(host: Player, seconds: number, rounds = 1): Promise<void> {
  await askAsHost(host, "POST", "/round", { action: "start", seconds, rounds });
}

export async function endRound(host: Player): Promise<void> {
  await askAsHost(host, "POST", "/round", { action: "end" });
}

/** From the open lobby: presses a button in the sheet of one member. */
export async function manage(host: Player, name: string, action: string): Promise<void> {
  const members = host.page.getByRole("list", { name: "Members" });
  await members.getByRole("listitem").filter({ hasText: name }).getByRole("button").click();
  await host.button(action).last().click();
}
