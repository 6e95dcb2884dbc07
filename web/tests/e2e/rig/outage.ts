// Shortens the minutes for which a page waits for its server.
import type { Page } from "@playwright/test";

/** Skips the link's waits of about half a second. Resolves to a function that undoes it. */
export async function hurryRetries(page: Page): Promise<() => Promise<void>> {
  const original = await page.evaluateHandle(() => {
    const { setTimeout } = window;
    window.setTimeout = ((run: TimerHandler, ms = 0, ...rest: unknown[]) =>
      setTimeout(run, ms >= 350 && ms <= 650 ? 0 : ms, ...rest)) as typeof setTimeout;
    return setTimeout;
  });
  return () => original.evaluate((setTimeout) => void Object.assign(window, { setTimeout }));
}
