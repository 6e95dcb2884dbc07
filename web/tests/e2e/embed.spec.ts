// The game in another site's frame, in a browser that is set to block third-party cookies.
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Frame, type Page } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { PASSWORD } from "./rig/accounts";
import { apiAdmin } from "./rig/api";
import { SITE } from "./rig/certificates";
import { test as base, freePort, inCheckout } from "./rig/deployment";
import { CALM } from "./rig/server";
import { plantSpy } from "./rig/spy";
import { startNginx } from "./rig/tls-proxies";

const EXAMPLE = readFileSync(inCheckout("docs/site.md"), "utf8")
  .split(/```(?:html)?\n/g)
  .find((block) => block.startsWith("<!doctype")) as string;

interface Club {
  origin: string;
  page: Page;
  /** Shows the docs' example with this game in it. */
  open(gameUrl: string, framed?: string): Promise<Frame>;
}

const test = base.extend<{ club: Club }>({
  async club({ playwright, launchOptions, machine }, use) {
    let html = "";
    const site = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(html),
    );
    await once(site.listen(0, "127.0.0.1"), "listening");
    const origin = `http://localhost:${(site.address() as AddressInfo).port}`;

    // What "Block third-party cookies" in the browser's settings writes.
    mkdirSync(machine.path("profile/Default"), { recursive: true });
    const preferences = { profile: { cookie_controls_mode: 1 } };
    writeFileSync(machine.path("profile/Default/Preferences"), JSON.stringify(preferences));
    const context = await playwright.chromium.launchPersistentContext(machine.path("profile"), {
      ...launchOptions,
      ignoreHTTPSErrors: true,
      reducedMotion: "reduce",
      serviceWorkers: "allow",
      viewport: { width: 480, height: 440 },
    });
    const [page] = context.pages();
    await plantSpy(page);
    await use({
      origin,
      page,
      async open(gameUrl, framed = "") {
        html = EXAMPLE.replace('src="https://play.example.org/', `$&${framed}`).replaceAll(
          "https://play.example.org/",
          gameUrl,
        );
        await page.goto(origin);
        return page.frames()[1];
      },
    });
    await context.close();
    site.close();
  },
});

function button(frame: Frame, name: string) {
  return frame.getByRole("button", { name, exact: true });
}

async function play(frame: Frame): Promise<void> {
  await button(frame, "Play").click();
  await expect(frame.getByLabel("Stamina")).toBeVisible();
  await frame.waitForFunction(() => window.look().own);
}

test("over HTTPS the join code, a login and chat work in the frame", async ({
  serve,
  machine,
  club,
}) => {
  const port = await freePort();
  const url = `https://${SITE}:${port}/games/snake/`;
  const server = await serve({
    ...CALM,
    public_url: url,
    "room.grace_seconds": 1,
    "site.embed_origins": club.origin,
  });
  await startNginx(machine, { tls: port, coil: Number(new URL(server.url).port) });
  const admin = await apiAdmin(server);
  await admin.ask("PATCH", "admin/settings", { "access.join_code": "open sesame" });
  let frame = await club.open(url);
  const thirdPartyCookie = await frame.evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: it shows that the browser does block them.
    document.cookie = "plain=1; SameSite=None; Secure";
    return document.cookie;
  });
  expect(thirdPartyCookie).toBe("");

  await frame.getByLabel(en.join_code.code).fill("open sesame");
  await button(frame, en.join_code.enter).click();
  await button(frame, "Account").click();
  await frame.getByLabel("Name", { exact: true }).filter({ visible: true }).fill("Host");
  await frame.getByLabel("Password", { exact: true }).filter({ visible: true }).fill(PASSWORD);
  await club.page.keyboard.press("Enter");
  await expect(frame.getByRole("heading", { name: "Host" })).toBeVisible();

  frame = await club.open(url);
  await expect(frame.getByLabel("Your name")).toHaveValue("Host");
  await expect(frame.getByRole("link", { name: "Admin console" })).toHaveAttribute(
    "target",
    "_blank",
  );
  await play(frame);
  await button(frame, "Chat").click();
  await frame.locator(".chat form input").fill("from the frame");
  await club.page.keyboard.press("Enter");
  await expect(frame.locator(".messages .chat-text")).toHaveText(["from the frame"]);
  const cookies = await club.page.context().cookies();
  expect(cookies.map(({ name, partitionKey }) => `${name} ${partitionKey}`).sort()).toEqual(
    ["coil_guest", "coil_login", "coil_pass"].map((name) => `${name} http://localhost`),
  );

  // Once the game has ended, the example lists it.
  await club.page.goto("about:blank");
  await admin.ask("PATCH", "admin/settings", { "access.join_code": "" });
  const ranked = async () => (await admin.ask<{ top: object[] }>("GET", "leaderboard")).top;
  await expect.poll(ranked).toHaveLength(1);
  await club.open(url);
  await expect(club.page.getByRole("listitem")).toHaveText(/^Host: \d+$/);
});

test("over plain HTTP a guest plays with no cookie and no storage", async ({ serve, club }) => {
  const { page } = club;
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  const server = await serve({ ...CALM, "site.embed_origins": club.origin });
  const url = `http://${SITE}:${new URL(server.url).port}/`;
  const admin = await apiAdmin(server);
  const { room } = await admin.ask<{ room: string }>("POST", "rooms", {});
  const frame = await club.open(url, `?room=${room}`);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);
  await expect(button(frame, "Play")).toBeVisible();
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BODY");

  const ownTab = frame.getByRole("link", { name: en.site.own_tab });
  const [tab] = await Promise.all([page.context().waitForEvent("page"), ownTab.click()]);
  await expect(tab).toHaveURL(`${url}?room=${room}`);
  await tab.close();
  await button(frame, en.settings.fullscreen).click();
  await page.waitForFunction(() => document.fullscreenElement?.tagName === "IFRAME");
  await button(frame, en.settings.leave_fullscreen).click();
  await page.waitForFunction(() => !document.fullscreenElement);

  // The keys go back to the game with a click, and do not scroll the page around it.
  await play(frame);
  await page.evaluate(() => document.body.style.setProperty("height", "300vh"));
  await page.mouse.click(2, 430);
  await frame.waitForFunction(() => !document.hasFocus());
  await page.mouse.click(240, 230);
  await page.keyboard.down("ArrowDown");
  await frame.waitForFunction(() => Math.sin(window.look().own?.heading ?? 0) > 0.99);
  await page.keyboard.up("ArrowDown");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await button(frame, en.room.open).click();
  await button(frame, en.copy.action).click();
  await page.context().grantPermissions(["clipboard-read"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${url}?room=${room}`);
  await button(frame, "Close").click();
  await button(frame, "Chat").click();
  await expect(frame.getByRole("alert").getByRole("link")).toHaveText(en.site.own_tab);
  expect(await page.context().cookies()).toEqual([]);
  expect(errors).toEqual([]);
});

test("only a listed site frames the game and reads its leaderboard, and none frames the console", async ({
  serve,
  club,
}) => {
  const server = await serve(CALM);
  const url = `http://${SITE}:${new URL(server.url).port}/`;
  const admin = await apiAdmin(server);
  const expectRefused = async (framed: string): Promise<void> => {
    const refusal = club.page.waitForEvent("console", (line) =>
      /frame-ancestors/.test(line.text()),
    );
    await Promise.all([refusal, club.open(url, framed)]);
  };
  const read = () =>
    club.page.evaluate(async (url) => (await fetch(url)).status, `${url}api/leaderboard`);
  await expectRefused("");
  await expect(read()).rejects.toThrow(/Failed to fetch/);

  await admin.ask("PATCH", "admin/settings", { "site.embed_origins": club.origin });
  await expectRefused("admin");
  expect(await read()).toBe(200);

  // A page on the game's own domain is no third party, so its frame shares the game's cookies.
  const sibling = club.origin.replace("localhost", SITE);
  await admin.ask("PATCH", "admin/settings", { "site.embed_origins": sibling });
  await club.open(url);
  const [hello] = await Promise.all([
    club.page.waitForRequest("**/api/hello"),
    club.page.goto(sibling),
  ]);
  expect(hello.headers()).not.toHaveProperty("coil-third-party");
});
