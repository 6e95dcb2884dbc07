// A person at a browser.
import { expect, type Locator, type Page } from "@playwright/test";
import type { SeenSnake, Sight } from "./spy";

export class Player {
  /** Console errors and warnings, which include CSP violations, and uncaught exceptions. */
  readonly complaints: string[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => {
      const serious = message.type() === "error" || message.type() === "warning";
      // Software WebGL warns of its own slowness, and the test runner of what it does itself.
      const ours = !/GPU stall|blocked by Playwright|willReadFrequently/.test(message.text());
      if (serious && ours) this.complaints.push(message.text());
    });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async ask(url: string, name: string): Promise<void> {
    await this.page.goto(url);
    await this.page.getByLabel("Your name").fill(name);
    await this.page.getByRole("button", { name: "Play" }).click();
  }

  async join(url: string, name = "Ada"): Promise<void> {
    await this.ask(url, name);
    await this.expectPlaying();
  }

  async expectPlaying(): Promise<void> {
    await expect(this.page.getByLabel("Stamina")).toBeVisible();
    await expect(this.page.getByRole("status")).toBeEmpty();
    // The page says so before it draws the snake, and until then it ignores where the player aims.
    await this.page.waitForFunction(() => {
      const sight = window.look?.();
      return !sight || (sight.own && !sight.inKillCam);
    });
  }

  async expectTold(message: string): Promise<void> {
    await expect(this.page.getByRole("alertdialog")).toContainText(message);
  }

  async expectRefused(message: string): Promise<void> {
    await expect(this.page.getByRole("alert")).toHaveText(message);
  }

  async look(): Promise<Sight> {
    const sight = await this.page.waitForFunction(() => window.cores.length > 0 && window.look());
    return (await sight.jsonValue()) as Sight;
  }

  /** Time as the page has drawn it, which a slow machine cannot skip. */
  async passTicks(count: number): Promise<void> {
    const { tick } = await this.look();
    await this.page.waitForFunction((last) => window.look().tick > last, tick + count);
  }

  async own(): Promise<SeenSnake> {
    const { own } = await this.look();
    if (!own) throw new Error("The player has no snake.");
    return own;
  }

  /** Puts the mouse that way from the middle of the window, where the head is. */
  async point(radians: number, distancePx = 90): Promise<void> {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    await this.page.mouse.move(
      width / 2 + distancePx * Math.cos(radians),
      height / 2 + distancePx * Math.sin(radians),
    );
  }

  async expectHeading(radians: number): Promise<void> {
    await expect.poll(async () => Math.cos((await this.own()).heading - radians)).toBeCloseTo(1);
  }

  async expectBoost(boosting: boolean): Promise<void> {
    await expect.poll(async () => (await this.own()).boost > 0.5).toBe(boosting);
  }
}
