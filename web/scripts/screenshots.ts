// Plays the real game, and saves its busiest moment as the README's picture.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { engageAutopilot } from "../tests/e2e/rig/autopilot";
import { test } from "../tests/e2e/rig/fixtures";
import type { Sight, Spot } from "../tests/e2e/rig/spy";

const FOLDER = new URL("../../docs/images/", import.meta.url);
const SECONDS = 75;

/** Faces count most, then a boost, then bodies; only what is clear of the panels counts. */
function interest({ own, others, viewHalf }: Sight): number {
  if (!own) return 0;
  const [centre] = own.body;
  const shown = ({ x, y }: Spot): boolean =>
    Math.abs(x - centre.x) < 0.65 * viewHalf && Math.abs(y - centre.y) < 0.5 * viewHalf;
  const faces = others.filter(({ body }) => shown(body[0]));
  const segments = others.flatMap(({ body }) => body.filter(shown));
  return 40 * faces.length + 50 * Math.max(0, ...faces.map(({ boost }) => boost)) + segments.length;
}

test("arena", async ({ serve, newPlayer }) => {
  const { url } = await serve({
    "arena.start_mass": 200,
    "arena.world_area_per_snake": 0.6,
    "arena.shield_seconds": 1,
  });
  const player = await newPlayer({ viewport: { width: 1280, height: 720 } });
  const { page } = player;
  await player.join(url, "You");
  await engageAutopilot(page);
  mkdirSync(FOLDER, { recursive: true });

  const warning = page.getByText("Poor connection");
  let best = 0;
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; await page.waitForTimeout(200)) {
    if (await page.getByRole("alertdialog").isVisible()) await page.keyboard.press("Enter");
    const score = interest(await player.look());
    if (score <= best) continue;
    // Software WebGL at this size can starve the page into that warning.
    if (await warning.isVisible()) continue;
    const picture = await page.screenshot({ type: "jpeg", quality: 92 });
    if (!(await player.look()).own || (await warning.isVisible())) continue;
    best = score;
    writeFileSync(new URL("arena.jpg", FOLDER), picture);
  }
  expect(best).toBeGreaterThan(0);
});
