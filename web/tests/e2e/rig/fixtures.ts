// Gives a test servers, proxies and players, and clears them away after it.
import { type BrowserContextOptions, test as base } from "@playwright/test";
import type { Settings as Choices } from "../../../src/settings/values";
import { Player } from "./player";
import { ReverseProxy } from "./proxy";
import { Server, type Settings } from "./server";
import { plantSpy } from "./spy";

interface PlayerOptions extends BrowserContextOptions {
  /** What this browser has stored from earlier visits. By default, the cheapest picture, drawn less often. */
  choices?: Partial<Choices>;
}

/** Runs in the page, before its own scripts. */
function storeChoices(choices: Partial<Choices>): void {
  // A blank page has no storage.
  if (!location.host) return;
  localStorage[`coil:${new URL(".", location.href).pathname}:settings`] ??= JSON.stringify(choices);
}

/** Runs in the page. Fixes what it leaves to chance: the first name and skin, and solo games. */
function seedRandom(seed: number): void {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  Math.random = () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}

/** Runs in the page. Drawing in software takes a whole core at 60 frames a second. */
function limitFrameRate(framesPerSecond: number): void {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, dueMs, requested] = [0, 0, false];
  const frame = (nowMs: number): void => {
    if (nowMs < dueMs) return void request(frame);
    [dueMs, requested] = [nowMs + 900 / framesPerSecond, false];
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
  };
  window.requestAnimationFrame = (callback) => {
    if (!requested) request(frame);
    requested = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

interface Fixtures {
  serve(settings: Settings, port?: number): Promise<Server>;
  reverseProxy: ReverseProxy;
  newPlayer(options?: PlayerOptions): Promise<Player>;
  player: Player;
}

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

/** Spares a test the menu's moving arena, and the kill cam. */
export const STILL: BrowserContextOptions = { reducedMotion: "reduce" };

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async serve({}, use) {
    const servers: Server[] = [];
    await use(async (settings, port) => {
      const server = new Server(settings, port);
      servers.push(server);
      await server.start();
      return server;
    });
    for (const server of servers) await server.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async reverseProxy({}, use) {
    const proxy = new ReverseProxy();
    await use(proxy);
    proxy.close();
  },
  async newPlayer({ browser }, use) {
    let players = 0;
    await use(async ({ choices = { quality: "low" as const }, ...options } = {}) => {
      const page = await (await browser.newContext(options)).newPage();
      await page.addInitScript(storeChoices, choices);
      await page.addInitScript(seedRandom, 1_234_567 * ++players);
      if (choices.quality === "low") await page.addInitScript(limitFrameRate, 20);
      await plantSpy(page);
      return new Player(page);
    });
    for (const context of browser.contexts()) await context.close();
  },
  async player({ newPlayer }, use) {
    await use(await newPlayer());
  },
});
