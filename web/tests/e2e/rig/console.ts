// The admin console, as a host uses it.
import { expect, type Locator } from "@playwright/test";
import { PASSWORD, sheetOf } from "./accounts";
import type { Player } from "./player";
import type { Server } from "./server";

/** By the link in the server's terminal. `url` is where the host reaches the server. */
export async function becomeAdmin(host: Player, server: Server, url = server.url): Promise<void> {
  const link = (): string | undefined => server.output().match(/(admin#setup=\S+)\s/)?.[1];
  await expect.poll(link).toBeDefined();
  await host.page.goto(url + link());
  await host.page.getByLabel("Name", { exact: true }).fill("Host");
  await host.page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await host.button("Become admin").click();
  await expect(host.page.getByRole("navigation")).toBeVisible();
}

/** Again and again, until the listener's stream is open and their page shows it. */
export async function announce(
  admin: Player,
  url: string,
  text: string,
  listener = admin,
): Promise<void> {
  await expect(async () => {
    await admin.page.request.post(`${url}api/admin/announcements`, { data: { text } });
    await expect(listener.page.locator(".banner")).toContainText(text, { timeout: 5000 });
  }).toPass({ timeout: 45_000 });
}

export async function openTab(host: Player, name: string): Promise<void> {
  await host.page.getByRole("navigation").getByRole("link", { name }).click();
}

export function box(host: Player, name: string): Locator {
  return host.page.getByRole("region", { name, exact: true });
}

/** Enters the first room as a ghost, and waits for frames: the list of players needs no socket. */
export async function enterAsGhost(host: Player): Promise<void> {
  await openTab(host, "Rooms");
  await host.button("Enter unseen").first().click();
  await host.passTicks(1);
}

export async function select(host: Player, name: string): Promise<void> {
  await host.page.locator(".ghost .list").getByRole("button", { name }).click();
  await expect(box(host, "Selected player")).toContainText(name);
}

/** Presses the button, and then the one of the same name in the sheet that asks. */
export async function confirm(host: Player, name: string, within?: Locator): Promise<void> {
  await (within ?? host.page).getByRole("button", { name, exact: true }).click();
  await sheetOf(host).getByRole("button", { name, exact: true }).click();
}

export function settingField(host: Player, key: string): Locator {
  return host.page.locator(`[id="${key}"]`);
}

export async function changeSettings(host: Player, values: Record<string, string>): Promise<void> {
  await openTab(host, "Settings");
  for (const [key, value] of Object.entries(values)) {
    const control = settingField(host, key);
    if (await control.evaluate((element) => element.tagName === "SELECT")) {
      await control.selectOption(value);
    } else {
      await control.fill(value);
    }
  }
  await host.page.getByRole("button", { name: /^Save/ }).click();
}
