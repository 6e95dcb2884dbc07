// Shortens the minutes for which a page waits for its server.
import type { Page } from "@playwright/test";

/** Skips the link's waits of about half a second. Resolves to a function that undoes it. */
export async function hurryRetries(page: Page): Promise<() => Promise<void>> {
  const original = await page.evaluateHandle(() => {
    const { setTimeout } = window;
    window.setTimeout = ((run: () => void, ms = 0, ...rest: unknown[]) => {
      if (ms < 350 || ms > 650) return setTimeout(run, ms, ...rest);
      // Even the shortest timer may wait for a frame, and software WebGL makes those slow.
      queueMicrotask(run);
      return 0;
    }) as typeof setTimeout;
    return setTimeout;
  });
  return () => original.evaluate((setTimeout) => void Object.assign(window, { setTimeout }));
}
