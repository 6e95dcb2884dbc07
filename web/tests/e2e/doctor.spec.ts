// `coil doctor`, against real servers and proxies.
import { once } from "node:events";
import { chmodSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { expect } from "@playwright/test";
import { apiAdmin } from "./rig/api";
import { makeCertificate } from "./rig/certificates";
import { freePort, test } from "./rig/deployment";

test("it finds a sound server sound, and says what to change when it is not", async ({ serve }) => {
  const server = await serve({ "limits.connections": 500 });
  await apiAdmin(server);
  await expect.poll(() => server.output()).toContain("Backed up");
  const sound = await server.doctor();
  expect(sound).toMatch(/^(ok .*\n){9}exit 0$/);

  const stranger = await serve({});
  expect(await server.doctor({ public_url: stranger.url })).toContain("another server answers");
  const nowhere = `http://127.0.0.1:${await freePort()}/`;
  expect(await server.doctor({ public_url: nowhere })).toContain("The server is running, so check");

  await server.stop();
  chmodSync(server.data, 0o755);
  rmSync(`${server.data}/backups`, { recursive: true });
  const neglected = await server.doctor();
  for (const advice of ["chmod 700", "There is none in", "Start the server.", "exit 1"]) {
    expect(neglected).toContain(advice);
  }
  writeFileSync(`${server.data}/coil.db`, "not a database".repeat(1000));
  expect(await server.doctor()).toMatch(/PROBLEM +database .*is damaged/);
});

test("it names a certificate that is not trusted", async ({ serve, machine }) => {
  makeCertificate(machine);
  const port = await freePort();
  const files = {
    "tls.certificate": machine.path("fullchain.pem"),
    "tls.key": machine.path("privkey.pem"),
  };
  const server = await serve({ ...files, public_url: `https://localhost:${port}/` }, port);
  expect(await server.doctor()).toMatch(/self.signed certificate.*SSL_CERT_FILE/);
});

test("it makes nothing where no server has run", async ({ serve, machine }) => {
  const report = await (await serve({})).doctor({ data: machine.path("new") });
  expect(report).toContain("No server has used");
  expect(readdirSync(machine.folder)).toEqual([]);
});

test("it names a proxy that is not trusted, and one that drops WebSockets", async ({ serve }) => {
  const port = await freePort();
  const server = await serve({
    public_url: `http://127.0.0.1:${port}/`,
    trusted_proxies: "127.0.0.9",
  });
  const proxy = createServer(({ url }, response) => {
    const headers = { "x-forwarded-for": "127.0.0.1" };
    request(new URL(url ?? "", server.url), { headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    }).end();
  });
  await once(proxy.listen(port, "127.0.0.1").unref(), "listening");
  const report = await server.doctor();
  proxy.close();
  for (const finding of [
    "Event streams pass.",
    "WebSockets do not pass",
    "trusted_proxies",
    "exit 1",
  ]) {
    expect(report).toContain(finding);
  }
});
