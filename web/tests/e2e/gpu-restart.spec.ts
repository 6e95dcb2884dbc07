// Every canvas through a real crash of the browser's GPU process.
import { expect, type Locator } from "@playwright/test";
import { BARE, darkShare, isGold, isGreen, joinInGreen, shownPixels } from "./looks-pixels";
import { PASSWORD } from "./rig/accounts";
import { becomeAdmin } from "./rig/console";
import { hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { openSoloGame } from "./rig/grid";
import { MORTAL } from "./rig/server";

// This gives the file a browser of its own too, so that the crash reaches no other test.
test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        // 2D canvases go on the GPU, as they do where there is a real one.
        args: [...(launchOptions.args ?? []), "--use-angle=swiftshader", "--ignore-gpu-blocklist"],
      }),
    { scope: "worker" },
  ],
});

/** The share that has any paint. It reads a copy, since a canvas that is read leaves the GPU. */
function paintedShare(canvas: Locator): Promise<number> {
  return canvas.evaluate((source: HTMLCanvasElement) => {
    const { width, height } = source;
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(source, 0, 0);
    const pixels = new Uint32Array(
      pen?.getImageData(0, 0, width, height).data.buffer as ArrayBuffer,
    );
    return pixels.filter(Boolean).length / pixels.length;
  });
}

test("the arena, its map, a grid game, a chart and the console's map outlast a GPU crash", async ({
  serve,
  browser,
  newPlayer,
}) => {
  test.slow();
  const server = await serve({ ...MORTAL, ...BARE });
  const small = { ...STILL, viewport: { width: 320, height: 400 } };
  const [grid, host, bo] = [await newPlayer(small), await newPlayer(small), await newPlayer(small)];
  const ada = await newPlayer(STILL);
  const data = { name: "Bo", password: PASSWORD };
  await bo.page.request.post(`${server.url}api/accounts`, { data });
  await bo.page.goto(server.url);
  await bo.button("Play").click();
  await bo.expectPlaying();
  await hitTheBorder(bo);
  await bo.button("Menu").click();
  const chart = bo.page.locator(".chart canvas").first();
  await expect(async () => {
    await bo.page.reload();
    await bo.button("Account").click();
    await expect(chart).toBeVisible({ timeout: 10_000 });
  }).toPass();

  await grid.page.goto(server.url);
  await openSoloGame(grid, "Classic");
  await becomeAdmin(host, server);
  const arena = await joinInGreen(ada, server.url);

  const expectEveryPicture = async () => {
    await expect(async () => {
      const pixels = await shownPixels(ada.page);
      expect(pixels.filter(isGreen).length, "the snake").toBeGreaterThan(500);
      expect(pixels.filter(isGold).length, "the crown").toBeGreaterThan(30);
      const dark = pixels.filter((pixel) => Math.max(...pixel) < 16);
      expect(dark.length / pixels.length, "the floor").toBeLessThan(0.05);
    }).toPass({ timeout: 45_000 });
    await expect.poll(() => darkShare(grid.page.locator(".board canvas"))).toBe(0);
    const maps = [ada.page.locator(".minimap canvas"), host.page.locator(".world canvas")];
    for (const canvas of [...maps, chart]) {
      await expect.poll(() => paintedShare(canvas), { message: `${canvas}` }).toBeGreaterThan(0);
    }
  };
  await expectEveryPicture();

  const losses = await Promise.all(
    [arena, chart].map((canvas) =>
      canvas.evaluateHandle((element) => ({
        heard: new Promise((resolve) => {
          for (const type of ["webglcontextlost", "contextlost"])
            element.addEventListener(type, () => resolve(type));
        }),
      })),
    ),
  );
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  for (const loss of losses) await loss.evaluate(({ heard }) => heard);
  await expectEveryPicture();
});
