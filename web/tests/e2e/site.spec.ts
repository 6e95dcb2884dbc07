// The host's own name and logo, the links in their notices, and what a link shows in a chat.
import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { sheetOf } from "./rig/accounts";
import { apiAdmin, giveAccount } from "./rig/api";
import { becomeAdmin, changeSettings, openTab, settingField } from "./rig/console";
import { inCheckout } from "./rig/deployment";
import { STILL, test } from "./rig/fixtures";
import { HostedRoom } from "./rig/hosted-room";
import { CALM } from "./rig/server";

const NAME = '<b>Club</b> & "蛇" {{name}}';
const TAGLINE = "Fridays at <i>four</i>";
/** Far too large for a request as it is, a JPEG, and not square. */
const PHOTO = inCheckout("docs/images/arena.jpg");

function widthOf(image: Locator): Promise<number> {
  return image.evaluate((shown: HTMLImageElement) => shown.decode().then(() => shown.naturalWidth));
}

test("what an admin sets reaches the menu, the tab and the installed app, also offline", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const { page } = await newPlayer({ ...STILL, serviceWorkers: "allow" });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect(page).toHaveTitle("Coil");

  const host = await newPlayer(STILL);
  await becomeAdmin(host, server);
  await host.button("I have saved it").click();
  await openTab(host, "Settings");
  await settingField(host, "site.logo").setInputFiles(inCheckout("LICENSE"));
  await host.expectRefused("This file is not a picture that the browser can read.");
  await settingField(host, "site.logo").setInputFiles(PHOTO);
  await expect(host.button("Remove the logo")).toBeVisible();
  await changeSettings(host, { "site.name": "x".repeat(41), "site.tagline": TAGLINE });
  await host.expectRefused("Site name: Use one line of at most 40 characters.");
  await changeSettings(host, { "site.name": NAME });
  const saved = host.page.locator(".logo-field img[src^=logo]");
  expect(await widthOf(saved)).toBeGreaterThanOrEqual(256);

  const keptPages = () =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const kept = (await Promise.all(all.map((cache) => cache.keys()))).flat();
      return kept.map(({ url }) => url).filter((url) => /index\.html|preview/.test(url));
    });
  // A busy Chromium can put off its own check for a new worker for longer than a test waits.
  await page.evaluate(async () => void (await navigator.serviceWorker.register("sw.js?next")));
  await expect.poll(keptPages).toEqual([expect.stringMatching(/index\.html.*=\w+-\w+$/)]);

  const expectSite = async (): Promise<void> => {
    await expect(page).toHaveTitle(NAME);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
    expect(await widthOf(page.locator("h1 img"))).toBeGreaterThanOrEqual(256);
  };
  await server.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: "You are offline" })).toBeVisible();
  await expectSite();

  await server.start();
  await page.goto(server.url);
  await expectSite();
  await expect(page.locator(".tagline")).toHaveText(TAGLINE);
  const browser = await page.context().newCDPSession(page);
  const { manifest } = await browser.send("Page.getAppManifest");
  expect(manifest.name).toBe(NAME);
  expect(manifest.icons?.[0].url).toContain("logo-icon.svg");
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the host's settings reach the projector, and a notice's links open", async ({
  serve,
  newPlayer,
}) => {
  const rules = "Be <b>kind</b>. See https://club.example/rules, or ask ada@club.example.";
  const server = await serve({
    ...CALM,
    "site.name": NAME,
    "site.tagline": TAGLINE,
    "site.logo": inCheckout("web/public/icon-192.png"),
    "notices.rules": rules,
  });
  const ada = await newPlayer(STILL);
  const { page } = ada;
  await page.goto(server.url);
  await ada.button("Rules").click();
  await expect(sheetOf(ada).locator(".prose")).toHaveText(rules);
  const links = sheetOf(ada).getByRole("link");
  await expect(links).toHaveText(["https://club.example/rules", "ada@club.example"]);
  await page.context().route("https://club.example/**", (route) => route.fulfill({ body: "Hi" }));
  const [tab] = await Promise.all([page.context().waitForEvent("page"), links.first().click()]);
  await expect(tab).toHaveURL("https://club.example/rules");
  await tab.close();

  const room = await HostedRoom.create(await apiAdmin(server), { name: "Friday Cup" });
  await page.goto(`${server.url}?projector=${room.keys.projector_key}&view=field`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday Cup");
  await expect(page.locator(".site-banner p > *")).toHaveText([NAME, TAGLINE]);
  expect(await widthOf(page.locator(".site-banner img"))).toBe(192);
  expect(ada.complaints).toEqual([]);
});

test("links have previews without script, and a profile's link opens it", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const ada = await newPlayer({ ...STILL, permissions: ["clipboard-read"] });
  await giveAccount(ada, url, "Ada & 蛇");
  await ada.page.goto(`${url}?profile=ada+%26+蛇`);
  await ada.page.reload();
  await expect(sheetOf(ada).getByRole("heading", { name: "Ada & 蛇" })).toBeVisible();
  await ada.button("Copy a link to this profile").click();
  const profile = await ada.page.evaluate(() => navigator.clipboard.readText());
  await ada.button("Close").click();
  await expect(ada.page).toHaveURL(url);

  const { page } = await newPlayer({ javaScriptEnabled: false });
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`);
  for (const [link, title, about] of [
    [url, "Coil", /^Eat the light/],
    [`${url}?room=abc`, "Join a game on Coil", /^You are invited/],
    [`${url}?replay=abc`, "A replay on Coil", /^Watch a game/],
    [profile, "Ada & 蛇 on Coil", /^See the records/],
  ] as const) {
    await page.goto(link);
    await expect(tag("title")).toHaveAttribute("content", title);
    await expect(tag("description")).toHaveAttribute("content", about);
  }
  const picture = await page.request.get((await tag("image").getAttribute("content")) as string);
  expect(picture.headers()["content-type"]).toBe("image/jpeg");
  expect((await picture.body()).equals(readFileSync(inCheckout("web/public/preview.jpg")))).toBe(
    true,
  );
});
