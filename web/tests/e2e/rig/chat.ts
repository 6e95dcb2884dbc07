// The open chat, as a player uses it.
import type { Locator } from "@playwright/test";
import type { Player } from "./player";

export function field({ page }: Player): Locator {
  return page.getByLabel("Message", { exact: true });
}

export function chatTexts({ page }: Player): Locator {
  return page.getByRole("list", { name: "Messages" }).locator(".chat-text");
}

export async function say(player: Player, text: string): Promise<void> {
  await field(player).fill(text);
  await field(player).press("Enter");
}
