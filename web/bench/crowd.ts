// A player of the real page, on a real server, in a crowd that is all on screen.
import type { Page } from "@playwright/test";
import { TRAILS } from "../src/core/skin";
import type { Settings } from "../tests/e2e/rig/server";

/** Small, since WebGL may be in software. The world in view is the same at any size. */
export const VIEWPORT = { width: 240, height: 240 };

/** The widest view over a small, rich field. Long shields keep the crowd from thinning. */
export const CROWDED: Settings = {
  "room.bots": 56,
  "room.idle_seconds": 86_400,
  "arena.view_small": 3000,
  "arena.view_large": 3000,
  "arena.segments_small": 80,
  "arena.start_mass": 60,
  "arena.world_area_per_snake": 0.05,
  "arena.world_area_min": 11,
  "arena.food_density": 260,
  "arena.food_renewal_seconds": 1,
  "arena.shield_seconds": 30,
};

export interface Census {
  snakes: number;
  segments: number;
  orbs: number;
}

declare global {
  interface Window {
    wasmMemories: WebAssembly.Memory[];
  }
}

/** Gives every snake a trail as the core announces it, and keeps hold of the cores' memories. */
export async function prepare(page: Page): Promise<void> {
  await page.addInitScript((trails) => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.type === "appear") value.skin.trail = trails[value.key % trails.length];
      return value;
    };
    window.wasmMemories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (async (module: WebAssembly.Module) => {
      const instance = await instantiate(module);
      window.wasmMemories.push(instance.exports.memory as WebAssembly.Memory);
      return instance;
    }) as typeof instantiate;
  }, TRAILS.slice(1));
}

/**
 * Software WebGL would hold the page to a few frames a second, each with several frames' worth of
 * messages and particles. So every upload and call is made, but each draws only one triangle.
 */
export async function spareTheGpu(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (mode, _count, type, offset) {
      drawElements.call(this, mode, 3, type, offset);
    };
  });
}

/** What is on screen, not all that the core holds. Nothing while the player has no snake. */
export function census(page: Page): Promise<Census> {
  return page.evaluate(() => {
    const { own, others, orbs, viewHalf } = window.look();
    if (!own) return { snakes: 0, segments: 0, orbs: 0 };
    const shown = ({ x, y }: { x: number; y: number }): boolean =>
      Math.max(Math.abs(x - own.body[0].x), Math.abs(y - own.body[0].y)) < viewHalf;
    const bodies = [own, ...others].map(({ body }) => body.filter(shown));
    return {
      snakes: bodies.filter((body) => body.length > 0).length,
      segments: bodies.flat().length,
      orbs: orbs.filter(shown).length,
    };
  });
}

/** Steers in circles. */
export async function circle(page: Page, seconds: number): Promise<void> {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await page.waitForTimeout(100)) {
    const radians = Date.now() / 500;
    await page.mouse.move(
      VIEWPORT.width * (0.5 + 0.2 * Math.cos(radians)),
      VIEWPORT.height * (0.5 + 0.2 * Math.sin(radians)),
    );
  }
}

export async function revive(page: Page): Promise<void> {
  if (await page.getByRole("button", { name: "Play again" }).isVisible()) {
    await page.keyboard.press("Enter");
    await page.waitForTimeout(1000);
  }
}
