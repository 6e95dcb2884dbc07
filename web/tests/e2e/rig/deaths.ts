// Brings about deaths, on a server with the MORTAL settings.
import { expect } from "@playwright/test";
import type { Player } from "./player";

export async function teleport(player: Player, x: number, y: number): Promise<void> {
  await player.page.evaluate((to) => window.cores.at(-1)?.coil_teleport(to.x, to.y), { x, y });
}

async function steerToDeath(player: Player, radians: number): Promise<void> {
  await player.point(radians);
  await expect(player.page.locator(".stamina")).toBeHidden();
}

/** Puts the head `gap` from the border, facing it. Resolves to its heading. */
export async function faceTheBorder(player: Player, gap: number): Promise<number> {
  const { heading } = await player.own();
  const reach = (await player.look()).borderRadius - gap;
  await teleport(player, reach * Math.cos(heading), reach * Math.sin(heading));
  return heading;
}

export async function hitTheBorder(player: Player): Promise<void> {
  await steerToDeath(player, await faceTheBorder(player, 60));
}

/** The killer must not have been steered, so that it is straight. */
export async function runInto(victim: Player, killer: Player): Promise<void> {
  // A round gives out new snakes, and its clock shows before they are drawn.
  await Promise.all([victim.passTicks(15), killer.passTicks(15)]);
  const [{ heading: own }, { heading, body }] = [await victim.own(), await killer.own()];
  // From the side on which the victim's body trails away, clear of the killer's head.
  const across = heading + (Math.sin(own - heading) > 0 ? 1 : -1) * (Math.PI / 2);
  const { x, y, radius } = body[Math.floor(body.length / 3)];
  const gap = 2 * radius + 25;
  await teleport(victim, x - gap * Math.cos(across), y - gap * Math.sin(across));
  await steerToDeath(victim, across);
}
