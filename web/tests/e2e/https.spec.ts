// HTTPS with the host's own certificate.
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import { ask, makeCertificate, SITE } from "./rig/certificates";
import { announce, becomeAdmin } from "./rig/console";
import { freePort, type Machine, test } from "./rig/deployment";
import { STILL } from "./rig/fixtures";
import { BINARY, CALM } from "./rig/server";

const filesIn = (machine: Machine) => ({
  "tls.certificate": machine.path("fullchain.pem"),
  "tls.key": machine.path("privkey.pem"),
});

test("a game and its events go on while the files are replaced", async ({
  machine,
  serve,
  newPlayer,
}) => {
  const first = makeCertificate(machine);
  const server = await serve({ ...CALM, ...filesIn(machine) });
  const { port } = new URL(server.url);
  const [ada, host] = [
    await newPlayer({ ...STILL, ignoreHTTPSErrors: true }),
    await newPlayer({ ...STILL, ignoreHTTPSErrors: true }),
  ];
  let sockets = 0;
  ada.page.on("websocket", () => sockets++);
  await ada.join(`http://${SITE}:${port}/`);
  expect(ada.page.url()).toBe(`https://${SITE}:${port}/`);
  expect(await ada.page.context().cookies()).toMatchObject([{ secure: true }]);
  await becomeAdmin(host, server);

  writeFileSync(machine.path("fullchain.pem"), first.slice(0, 300));
  await expect(host.page.getByRole("alert")).toContainText("damaged or cut short");
  expect(await ask({ port, ca: first })).toMatchObject({ status: 200 });
  const ca = makeCertificate(machine);
  await expect(host.page.getByRole("alert")).toHaveCount(0);
  expect((await ask({ port, ca })).certificate?.serialNumber).toBe(
    new X509Certificate(ca).serialNumber,
  );

  await announce(host, server.url, "Still here", ada);
  await ada.point(2);
  await ada.expectHeading(2);
  expect(sockets).toBe(1);
  expect(ada.complaints).toEqual([]);
});

test("it speaks TLS 1.2 and 1.3 only, within its limits", async ({ machine, serve }) => {
  const ca = makeCertificate(machine);
  const plain = await freePort();
  const limits = { "limits.handshakes_per_minute": 4, "limits.request_seconds": 3 };
  const server = await serve({ ...filesIn(machine), ...limits, "tls.http_port": plain });
  const port = Number(new URL(server.url).port);
  const stalled = connect(port, "127.0.0.1").resume();
  const dropped = once(stalled, "close");
  stalled.write(Uint8Array.of(22, 3, 1));

  for (const version of ["TLSv1.2", "TLSv1.3"] as const) {
    expect(await ask({ port, ca, minVersion: version, maxVersion: version })).toMatchObject({
      status: 200,
    });
  }
  const old = {
    minVersion: "TLSv1",
    maxVersion: "TLSv1.1",
    ciphers: "DEFAULT@SECLEVEL=0",
  } as const;
  await expect(ask({ port, ca, ...old })).rejects.toThrow(/alert protocol version/);

  const from = (localAddress: string) => ask({ port, ca, localAddress, path: "/livez" });
  const tries = await Promise.allSettled(Array.from({ length: 6 }, () => from("127.0.0.11")));
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(4);
  expect(await from("127.0.0.12")).toMatchObject({ status: 200 });

  const redirect = (host: string, path: string) => ask({ port: plain, path, headers: { host } });
  expect(await redirect("Club.test:80", "//a/?room=b")).toMatchObject({
    status: 308,
    headers: { location: `https://club.test:${port}//a/?room=b` },
  });
  expect(await redirect("a b", "/")).toMatchObject({ status: 400 });
  expect(await redirect(SITE, "/.well-known/acme-challenge/../../coil.db")).toMatchObject({
    status: 404,
  });
  await dropped;
});

test("the files work as people save them, and a wrong one is named", ({ machine }) => {
  const read = (name: string) => readFileSync(machine.path(name), "utf8");
  const other = makeCertificate(machine);
  const otherKey = read("privkey.pem");
  const certificate = makeCertificate(machine);
  const key = read("privkey.pem");
  const locked = machine.run(
    "openssl",
    "pkey",
    "-in",
    "privkey.pem",
    "-aes128",
    "-passout",
    "pass:secret",
  );
  const check = (chain: string, keyText?: string): string => {
    writeFileSync(machine.path("my chain.crt"), chain);
    writeFileSync(machine.path("my.key"), keyText ?? "");
    const files = [
      "--set",
      "tls.certificate=my chain.crt",
      "--set",
      `tls.key=${keyText === undefined ? "" : "my.key"}`,
    ];
    return machine.run(BINARY, "config", "check", ...files);
  };
  const fromNotepad = (text: string) => `\ufeff${text.trim().replaceAll("\n", "\r\n")}`;
  for (const [chain, keyText] of [
    [fromNotepad(certificate), fromNotepad(key)],
    [key + certificate],
    [certificate + key],
    [other + certificate, key],
    [`Bag Attributes\n    friendlyName: site\n${certificate}\n\n`, key],
  ]) {
    expect(check(chain, keyText)).toContain("sound");
  }
  expect(() => check(certificate, otherKey)).toThrow('"my.key" is not the key of "my chain.crt"');
  expect(() => check(certificate, locked)).toThrow('"my.key" needs a password');
  expect(() => check(certificate)).toThrow("holds no private key");
  expect(() => check(key, certificate)).toThrow('"my chain.crt" holds no certificate');
  expect(() => check("", key)).toThrow("holds no certificate");
});
