// Plays grid Snake by what is on the screen.
import { expect, type Page } from "@playwright/test";
import { whileFramesHeld } from "./frames";
import type { Player } from "./player";

/** The offline screen has the games on it, and the menu has them in a sheet. */
export async function openSoloGame(player: Player, name: string): Promise<void> {
  const [game, sheet] = [player.button(name), player.button("Solo games")];
  await game.or(sheet).waitFor();
  if (await sheet.isVisible()) await sheet.click();
  await game.click();
}

export async function startGrid(
  player: Player,
  mode: string,
  size = 10,
  stepMs = 300,
): Promise<void> {
  const { page } = player;
  await openSoloGame(player, mode);
  await page.getByRole("slider", { name: "Board" }).fill(String(size));
  if (mode !== "Perfect AI") await page.getByRole("slider", { name: "Step" }).fill(String(stepMs));
  await player.button("Start").click();
}

/** Starts Classic, and turns during the countdown. */
export async function startAndTurn(player: Player, turn: () => Promise<unknown>): Promise<void> {
  await whileFramesHeld(player.page, async () => {
    await startGrid(player, "Classic");
    await turn();
  });
}

/** Opens the settings over a new solo arena, which pauses it before any bot can kill the snake. */
export async function startSoloAndPause(player: Player): Promise<void> {
  const { page } = player;
  await whileFramesHeld(page, async (step) => {
    await openSoloGame(player, "Solo arena");
    while (!(await page.locator(".leaderboard [aria-current=true]").count())) await step();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeVisible();
  });
}

/** The middle of all that is painted in just this colour, in cells. */
export function findColour(page: Page, rgb: number, size: number): Promise<number[] | null> {
  return page.locator(".board canvas").evaluate(
    (canvas: HTMLCanvasElement, [rgb, size]) => {
      const { width } = canvas;
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      const { data } = pen.getImageData(0, 0, width, width);
      let [x, y, count] = [0, 0, 0];
      for (let at = 0; at < width * width; at++) {
        if (((data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]) !== rgb) continue;
        [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
      }
      return count ? [x, y].map((sum) => Math.floor((sum / count / width) * size)) : null;
    },
    [rgb, size],
  );
}

export const HEAD = 0x4cc9ff;
export const RIVAL_HEAD = 0x4be07a;

export async function expectCrashAt(player: Player, column: number, row: number): Promise<void> {
  await player.expectTold("You hit the wall.");
  expect(await findColour(player.page, HEAD, 10)).toEqual([column, row]);
}
