// Holds back a page's animation frames, which stops whatever it times by them: a grid game, the solo
// arena and the kill cam. A test can then act within a moment, however slow the machine is.
import type { Page } from "@playwright/test";

/** `step` lets one frame through. */
export async function whileFramesHeld<T>(
  page: Page,
  act: (step: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const frames = await page.evaluateHandle(async () => {
    const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
    const nextFrame = () => new Promise<number>((resolve) => request(resolve));
    // By ids that the browser gave out, so that the page can cancel a request before or after.
    const held = new Map<number, FrameRequestCallback>();
    window.requestAnimationFrame = (callback) => {
      const id = request(() => {});
      held.set(id, callback);
      return id;
    };
    window.cancelAnimationFrame = (id) => {
      held.delete(id);
      cancel(id);
    };
    const run = (nowMs: number) => {
      for (const [id, callback] of [...held]) if (held.delete(id)) callback(nowMs);
    };
    // The frame that was asked for already.
    await nextFrame();
    return {
      step: async () => run(await nextFrame()),
      async release() {
        const nowMs = await nextFrame();
        Object.assign(window, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
        run(nowMs);
      },
    };
  });
  const result = await act(() => frames.evaluate(({ step }) => step()));
  await frames.evaluate(({ release }) => release());
  return result;
}

export function passFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
