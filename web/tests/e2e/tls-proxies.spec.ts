// The examples for nginx and Caddy, with the real programs, under a path prefix and TLS.
import { once } from "node:events";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { type RequestOptions, request as tlsRequest } from "node:https";
import { expect } from "@playwright/test";
import { SITE } from "./rig/certificates";
import { becomeAdmin, openTab } from "./rig/console";
import { test as base, freePort } from "./rig/deployment";
import { STILL } from "./rig/fixtures";
import { CALM, type Server, type Settings } from "./rig/server";
import { type StartProxy, startCaddy, startNginx } from "./rig/tls-proxies";

const PREFIX = "/games/snake/";

interface Site {
  url: string;
  server: Server;
  /** How a program reaches the proxy. */
  tls: RequestOptions;
}

const test = base.extend<{ publish(start: StartProxy, settings?: Settings): Promise<Site> }>({
  async publish({ serve, machine }, use) {
    await use(async (start, settings) => {
      const port = await freePort();
      const url = `https://${SITE}:${port}${PREFIX}`;
      const proxied = { public_url: url, trusted_proxies: "127.0.0.1" };
      const server = await serve({ ...CALM, ...proxied, ...settings });
      const ca = await start(machine, { tls: port, coil: Number(new URL(server.url).port) });
      return { url, server, tls: { port, ca, servername: SITE } };
    });
  },
});

/** Asks for a seat from the loopback address `from`, and resolves to the status. */
async function askForSeat(
  site: Site,
  way: "proxied" | "direct",
  from: string,
  headers: Record<string, string> = {},
): Promise<number | undefined> {
  const options = {
    host: "127.0.0.1",
    localAddress: from,
    method: "POST",
    path: `${PREFIX}api/join`,
    headers: { host: new URL(site.url).host, ...headers },
    agent: false,
  };
  const request =
    way === "proxied"
      ? tlsRequest({ ...options, ...site.tls })
      : plainRequest({ ...options, port: new URL(site.server.url).port });
  const [response] = (await once(request.end("{}"), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

for (const [name, start] of Object.entries({ nginx: startNginx, Caddy: startCaddy })) {
  test(`behind ${name}, the game, chat, logins and the console work`, async ({
    publish,
    newPlayer,
  }) => {
    const { url, server } = await publish(start);
    const ada = await newPlayer({ ...STILL, ignoreHTTPSErrors: true });
    const { page } = ada;
    const sockets: string[] = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));

    // Without the last slash, as people type it.
    await ada.join(url.slice(0, -1));
    expect(page.url()).toBe(url);
    expect(sockets).toEqual([expect.stringContaining(`${url.replace("https", "wss")}ws/`)]);
    await ada.point(2);
    await ada.expectHeading(2);

    // Not typed: the page shows its own messages without waiting for the event stream.
    await ada.button("Chat").click();
    const room = new URL(sockets[0]).pathname.split("/").at(-1);
    const status = await page.evaluate(
      async (body) => (await fetch("api/chat", { method: "POST", body })).status,
      JSON.stringify({ channel: "room", room, text: "through the proxy" }),
    );
    expect(status).toBe(200);
    await expect(page.locator(".messages .chat-text")).toHaveText(["through the proxy"]);

    await becomeAdmin(ada, server, url);
    await page.reload();
    await openTab(ada, "Rooms");
    await expect(ada.button("Enter unseen")).toBeVisible();
    const cookies = await page.context().cookies();
    for (const cookie of ["coil_guest", "coil_login"]) {
      expect(cookies.find((one) => one.name === cookie)).toMatchObject({
        path: expect.stringMatching(/^\/games\/snake\/?$/),
        secure: true,
        httpOnly: true,
      });
    }
    expect(ada.complaints).toEqual([]);
  });

  test(`behind ${name}, each player has their own limits, whatever they forge`, async ({
    publish,
  }) => {
    const site = await publish(start, {
      trusted_proxies: "",
      "limits.players_per_address": 1,
      "room.grace_seconds": 120,
    });
    const [ada, bo, cy] = ["127.0.0.11", "127.0.0.12", "127.0.0.13"];
    expect(await askForSeat(site, "proxied", ada)).toBe(200);
    expect(await askForSeat(site, "proxied", ada)).toBe(429);

    const asBo = { "x-forwarded-for": bo, "x-real-ip": bo, forwarded: `for=${bo}` };
    const asOtherSite = { origin: "https://other.test", "x-forwarded-host": "other.test" };
    for (const way of ["proxied", "direct"] as const) {
      expect(await askForSeat(site, way, ada, asBo), way).toBe(429);
      expect(await askForSeat(site, way, cy, asOtherSite), way).toBe(403);
    }
    expect(await askForSeat(site, "proxied", bo)).toBe(200);
  });
}

test("behind a second proxy and nginx, each player has their own limits", async ({ publish }) => {
  const balancer = "127.0.0.20";
  const site = await publish(startNginx, {
    trusted_proxies: `127.0.0.1,${balancer}`,
    "limits.players_per_address": 1,
    "room.grace_seconds": 120,
  });
  const ask = (player: string) =>
    askForSeat(site, "proxied", balancer, { "x-forwarded-for": player });
  expect(await ask("203.0.113.1:50123")).toBe(200);
  expect(await ask("[2001:db8::1]:50123")).toBe(200);
  expect(await ask("203.0.113.1:50124")).toBe(429);
});
