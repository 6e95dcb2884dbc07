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

/** Puts the victim's head beside the killer's body, and steers it in. */
export async function runInto(victim: Player, killer: Player): Promise<void> {
  // A round gives out new snakes, and its clock shows before they are drawn.
  await Promise.all([victim.passTicks(15), killer.passTicks(15)]);
  const [{ body: own }, { body }] = [await victim.own(), await killer.own()];
  const aim = Math.floor(body.length / 3);
  const { x, y, radius } = body[aim];
  // By the body, not the heading: a slow snake's head turns on the spot.
  const along = Math.atan2(body[aim - 1].y - y, body[aim - 1].x - x);
  const gap = 2 * radius + 25;
  const [one, other] = [along + Math.PI / 2, along - Math.PI / 2].map((across) => {
    const start = { x: x - gap * Math.cos(across), y: y - gap * Math.sin(across) };
    const distances = own.map((spot) =>
      Math.hypot(start.x + spot.x - own[0].x - body[0].x, start.y + spot.y - own[0].y - body[0].y),
    );
    return { across, start, clearance: Math.min(...distances) };
  });
  // From the side on which the victim's body stays further from the killer's head.
  const { across, start } = one.clearance > other.clearance ? one : other;
  await teleport(victim, start.x, start.y);
  await steerToDeath(victim, across);
}
