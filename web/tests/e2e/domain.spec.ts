// `coil serve --domain`, with the real ACME client and Pebble as the authority.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { ask, makeCertificate } from "./rig/certificates";
import { becomeAdmin } from "./rig/console";
import { test as base, freePort } from "./rig/deployment";
import { STILL } from "./rig/fixtures";
import { type Pebble, startPebble } from "./rig/pebble";
import { BINARY, CALM, Server, type Settings } from "./rig/server";

const words = en.admin.dashboard.certificate;

type Authority = Pick<Pebble, "url" | "env" | "httpPort">;

const test = base.extend<{ publish(authority: Authority, settings?: Settings): Promise<Server> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async publish({}, use) {
    const servers: Server[] = [];
    await use(async ({ url, env, httpPort }, settings) => {
      const site = { domain: "localhost", host: "127.0.0.1" };
      const acme = { "tls.acme_url": url, "tls.http_port": httpPort };
      const server = new Server({ ...CALM, ...site, ...acme, ...settings }, await freePort(), env);
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.remove()));
  },
});

const expectLog = (server: Server, text: string) =>
  expect.poll(() => server.output()).toContain(text);

/** Of the certificate that a new connection gets, which must come from this authority. */
async function serialOf(server: Server, { root }: Pebble): Promise<string | undefined> {
  const { certificate } = await ask({ port: new URL(server.url).port, path: "/livez", ca: root });
  return certificate?.serialNumber;
}

test("one command leads to a game, and a renewal drops none of 500 players", async ({
  machine,
  publish,
  newPlayer,
}) => {
  const pebble = await startPebble(machine);
  const metrics = await freePort();
  const server = await publish(pebble, {
    "metrics.port": metrics,
    "room.seats": 501,
    "limits.players_per_address": 1000,
    "limits.joins_per_minute": 1000,
  });
  const scrape = async () => (await ask({ port: metrics, path: "/metrics" })).body;
  await expectLog(server, "The certificate is valid until");
  const first = await serialOf(server, pebble);

  const ada = await newPlayer({ ...STILL, ignoreHTTPSErrors: true });
  await ada.join(`http://localhost:${pebble.httpPort}/`);
  expect(ada.page.url()).toBe(server.url);
  await ada.point(2);
  await ada.expectHeading(2);
  await becomeAdmin(ada, server);
  await expect(ada.page.getByText(words.expires)).toBeVisible();

  const load = execFile(
    BINARY,
    ["load", `--url=${server.url}`, "--players=500", "--seconds=100", "--json"],
    {
      env: pebble.env,
    },
  );
  let [report, progress] = ["", ""];
  load.stdout?.on("data", (chunk) => {
    report += chunk;
  });
  load.stderr?.on("data", (chunk) => {
    progress += chunk;
  });
  const ended = once(load, "close");
  try {
    await expect.poll(() => progress, { timeout: 60_000 }).toContain("measuring");
    await ada.button(words.renew).dblclick();
    await expect.poll(() => serialOf(server, pebble)).not.toBe(first);
    progress = "";
    await expect.poll(() => progress).toContain("500 connected");
  } finally {
    load.kill("SIGINT");
  }
  expect(await ended, progress).toEqual([0, null]);
  expect(JSON.parse(report)).toMatchObject({ errors: 0, desyncs: 0 });
  expect(JSON.parse(report), "nobody had to rejoin").not.toHaveProperty("restart");
  expect(server.output().match(/Ordering a certificate/g)).toHaveLength(2);
  expect(await server.doctor()).toMatch(/ok +address +WebSockets pass.*exit 0$/s);

  const second = await serialOf(server, pebble);
  await pebble.resolveTo("");
  await ada.button(words.renew).click();
  const alert = ada.page.getByRole("alert").filter({ hasText: words.failed });
  await expect(alert).toContainText("found no address for localhost");
  await expectLog(server, "The next try is in 2 minutes.");
  expect(await serialOf(server, pebble)).toBe(second);
  expect(await scrape()).toContain("\ncoil_certificate_renewal_failed 1\n");
  const expiry = Number((await scrape()).match(/^coil_certificate_expiry\S* (.*)/m)?.[1]);
  expect((expiry - Date.now() / 1000) / 86_400).toBeCloseTo(90, 0);
  expect(await server.doctor()).toMatch(/PROBLEM +certificate .*found no address.*exit 1$/s);

  await server.stop();
  await server.start();
  expect(await serialOf(server, pebble)).toBe(second);
  expect(server.output()).not.toContain("Ordering");
  expect(await server.doctor()).toMatch(/exit 0$/);
});

test("a certificate is renewed when a third of its life is left", async ({ machine, publish }) => {
  const server = await publish(await startPebble(machine, 3));
  await expect
    .poll(() => server.output().match(/Ordering a certificate/g)?.length)
    .toBeGreaterThan(1);
});

test("a failed order names its cause, and backs off", async ({ machine, publish }) => {
  const pebble = await startPebble(machine);
  const closed = await publish({ ...pebble, httpPort: await freePort() });
  await expectLog(closed, "could not connect to port 80 of localhost");
  await expectLog(closed, "The next try is in 2 minutes.");
  const port = new URL(closed.url).port;
  expect(await ask({ port })).toMatchObject({ status: 503 });
  expect(await ask({ port, path: "/livez" })).toMatchObject({ status: 200 });
  await expect(ask({ port, ca: pebble.root })).rejects.toThrow();

  const away = await publish({ ...pebble, url: `https://localhost:${await freePort()}/dir` });
  await expectLog(away, "The authority for localhost cannot be reached.");
  // That server now has the authority's port, and answers this one's challenge with 404.
  const second = await publish({ ...pebble, httpPort: await freePort() });
  await expectLog(second, "Another server answered on port 80");
  const bare = await publish({ ...pebble, httpPort: 0, env: { PATH: machine.folder } });
  await expectLog(bare, "apt install lego");
  expect(await bare.doctor()).toContain("apt install lego");
});

test("the authority's rate limit makes it wait for an hour", async ({ machine, publish }) => {
  const cert = makeCertificate(machine);
  const key = readFileSync(machine.path("privkey.pem"));
  const authority = createServer({ cert, key }, ({ method, headers }, response) => {
    const url = `https://${headers.host}/`;
    const directory = { newNonce: url, newAccount: url, newOrder: url };
    const refusal = {
      type: "urn:ietf:params:acme:error:rateLimited",
      detail: "too many",
      status: 429,
    };
    response.writeHead(method === "POST" ? 429 : 200, { "Replay-Nonce": "abc" });
    response.end(JSON.stringify(method === "POST" ? refusal : directory));
  });
  await once(authority.listen(0, "127.0.0.1").unref(), "listening");
  const url = `https://localhost:${(authority.address() as AddressInfo).port}/`;
  const server = await publish({
    url,
    httpPort: 0,
    env: { SSL_CERT_FILE: machine.path("fullchain.pem") },
  });
  await expectLog(server, "rate limit for localhost is reached");
  await expectLog(server, "The next try is in 60 minutes.");
  authority.close();
});
