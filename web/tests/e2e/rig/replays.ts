// Opens and watches replays, and plays a daily challenge at once.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { BINARY } from "./server";

/** Made by a build whose snakes move differently. It is 30 s of Hill, with 8 bots. */
export const OLD_FILE = fileURLToPath(
  new URL("../../../../tests/replay/format_1.coil", import.meta.url),
);

export function coil(...words: string[]): { ticks: number; hash: string } {
  return JSON.parse(execFileSync(BINARY, [...words, "--json"], { encoding: "utf8" }));
}

/** On the page that lists the clips. */
export async function openFile(page: Page, file: string | Buffer): Promise<void> {
  const chosen = typeof file === "string" ? file : { name: "a.coil", mimeType: "", buffer: file };
  await page.locator("input[type=file]").setInputFiles(chosen);
}

/** The time of the picture that is on screen. */
export async function shownSeconds(page: Page): Promise<number> {
  return Number(await page.locator(".timeline").getAttribute("data-shown"));
}

export async function seek(page: Page, seconds: number): Promise<void> {
  await page.locator(".timeline input").fill(`${seconds}`);
  await expect.poll(() => shownSeconds(page)).toBe(seconds);
}

/** Runs the page's own room through its round, with a player who swerves and plays again. */
export async function finishRun(page: Page): Promise<void> {
  await page.locator(".stamina").waitFor();
  await page.evaluate(() => {
    const core = window.cores[window.cores.length - 1];
    for (let ms = 0; ms < 200_000; ms += 100) {
      core.coil_play();
      core.coil_steer(Math.floor(ms / 700), 0);
      core.coil_draw(1e6 + ms);
    }
  });
}
