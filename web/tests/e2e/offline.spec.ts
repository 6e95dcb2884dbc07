// The installed game: with no server, and across releases.
import { expect, type Page } from "@playwright/test";
import { STILL, test } from "./rig/fixtures";
import { whileFramesHeld } from "./rig/frames";
import {
  expectCrashAt,
  findColour,
  RIVAL_HEAD,
  startAndTurn,
  startGrid,
  startSoloAndPause,
} from "./rig/grid";
import { CALM } from "./rig/server";

const WITH_WORKER = { ...STILL, serviceWorkers: "allow" } as const;

async function untilKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function listKept(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
}

test("with the server stopped all three modes play, and then the player rejoins", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(WITH_WORKER);
  const { page } = player;
  const server = await serve(CALM);
  await player.join(server.url);
  await untilKept(page);
  expect((await listKept(page)).filter((url) => /api\/|admin/.test(url))).toEqual([]);
  await server.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();

  await startAndTurn(player, () => page.keyboard.press("ArrowDown"));
  await expectCrashAt(player, 3, 9);
  await player.button("Menu").click();
  await whileFramesHeld(page, async (step) => {
    await startGrid(player, "Battle", 10, 100);
    await step();
    expect(await findColour(page, RIVAL_HEAD, 10)).not.toBeNull();
  });
  await player.expectTold("AI crashes");
  await player.button("Menu").click();
  await startSoloAndPause(player);
  await expect(page.getByText(/^Rank \d+ of 2\d$/)).toBeVisible();

  await serve(CALM, Number(new URL(server.url).port));
  await expect(player.button("Go online")).toBeVisible();
  await expect(page.getByLabel("Stamina")).toBeAttached();
  await player.button("Go online").click();
  await player.button("Play").click();
  await player.expectPlaying();
  await expect(page.getByText(/^Ping/)).toBeVisible();
});

test("it installs under a path prefix, and a proxy's error page counts as offline", async ({
  serve,
  reverseProxy,
  newPlayer,
}) => {
  const { page } = await newPlayer(WITH_WORKER);
  const server = await serve(CALM);
  const url = await reverseProxy.listen(server.url);
  await page.goto(url);
  await untilKept(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(url);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.stop();
  await page.goto(`${url}?room=abc`);
  await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
});

test("a new release shows on the first reload, and replaces all of the one that was kept", async ({
  serve,
  reverseProxy,
  newPlayer,
}) => {
  const { page } = await newPlayer(WITH_WORKER);
  const server = await serve(CALM);
  const url = await reverseProxy.listen(server.url);
  // The proxy makes an older release of this one, with another title and one more file.
  reverseProxy.rewrite = (text) =>
    text
      .replace("<title>Coil", "<title>Old")
      .replace(
        /\{url:"index.html",revision:"\w+"\}/,
        '{url:"index.html",revision:"old"},"healthz"',
      );
  await page.goto(url);
  await untilKept(page);
  await expect(page).toHaveTitle("Old");
  expect((await listKept(page)).join()).toMatch(/healthz/);

  reverseProxy.rewrite = null;
  await page.reload();
  await expect(page).toHaveTitle("Coil");
  await expect.poll(async () => (await listKept(page)).join()).not.toMatch(/healthz|=old/);
  await server.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
  await expect(page).toHaveTitle("Coil");
});

test("a release that arrives behind an open page brings its own texts", async ({
  serve,
  newPlayer,
}) => {
  const { page } = await newPlayer({ ...WITH_WORKER, locale: "sv" });
  const { url } = await serve(CALM);
  await page.goto(url);
  await untilKept(page);
  const cachedTexts = async () => (await listKept(page)).filter((kept) => kept.endsWith(".json"));
  const current = await cachedTexts();
  expect(current).toHaveLength(1);

  await page.evaluate(async ([file]) => {
    const cache = await caches.open(`coil-language:${location.pathname}`);
    await cache.delete(file, { ignoreVary: true });
    await cache.put("assets/sv-00000000.json", new Response("{}"));
    await navigator.serviceWorker.register("sw.js?next");
  }, current);
  await expect.poll(cachedTexts).toEqual(current);
});
