// Accounts, as a player makes and uses them.
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player";

export const PASSWORD = "correct horse";

/** The one on top. */
export function sheetOf(player: Player): Locator {
  return player.page.getByRole("dialog").last();
}

export async function submit(player: Player, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    await sheetOf(player).getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
  }
  await player.page.keyboard.press("Enter");
}

/** Ends on the menu. Resolves to the recovery code. */
export async function signUp(player: Player, url: string, name: string): Promise<string> {
  await player.page.goto(url);
  await player.button("Account").click();
  await sheetOf(player).getByRole("radio", { name: "Sign up" }).check();
  await submit(player, { Name: name, Password: PASSWORD });
  const code = await sheetOf(player).getByLabel("Recovery code").inputValue();
  await player.button("I have saved it").click();
  await expect(sheetOf(player).getByRole("heading", { name })).toBeVisible();
  await expect(player.page.locator("dialog:focus-within")).toBeVisible();
  await player.button("Close").click();
  return code;
}

export async function logIn(player: Player, name: string, password = PASSWORD): Promise<void> {
  await player.button("Account").click();
  await submit(player, { Name: name, Password: password });
}
