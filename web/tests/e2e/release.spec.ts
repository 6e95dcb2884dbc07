// What scripts/release left in build/dist, and the dashboard and alerts that come with it.
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { expect } from "@playwright/test";
import { makeCertificate } from "./rig/certificates";
import { freePort, inCheckout, shipped, test } from "./rig/deployment";
import { STILL } from "./rig/fixtures";
import { BINARY, CALM } from "./rig/server";

function released(ending: string): string {
  const folder = inCheckout("build/dist");
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names, `the ${ending} of scripts/release`).toHaveLength(1);
  return `${folder}/${names[0]}`;
}

test("the .deb serves a game by its own unit's command", async ({ machine, newPlayer }) => {
  const deb = released(".deb");
  const listing = machine.run("dpkg-deb", "--contents", deb);
  expect(listing).toMatch(/^-rw-r----- root\/root .* \.\/etc\/coil\/coil\.toml$/m);
  expect(listing, "the engine's package").not.toMatch(/\.hpp$|\.a$|\.cmake$/m);
  expect(machine.run("dpkg-deb", "--info", deb, "conffiles")).toBe("/etc/coil/coil.toml\n");
  expect(listing).toMatch(/^-rwxr-xr-x root\/root .* \.\/usr\/bin\/coil-domain$/m);
  expect(listing).toContain("./usr/share/doc/coil/deploy/grafana/coil.json");
  expect(listing).toContain("./usr/share/doc/coil/deploy/prometheus/alerts.yml");
  const depends = machine.run("dpkg-deb", "--field", deb, "Depends");
  for (const name of ["libsqlite3", "lego", "ca-certificates"]) expect(depends).toContain(name);

  machine.run("dpkg-deb", "--extract", deb, ".");
  const unit = readFileSync(machine.path("usr/lib/systemd/system/coil.service"), "utf8");
  const [program, ...args] = unit.match(/^ExecStart=(.*)/m)?.[1].split(" ") ?? [];
  const port = await freePort();
  await machine.start(
    port,
    machine.path(`usr/bin/${program}`),
    ...args.map((arg) => (arg.startsWith("/") ? machine.path(arg) : arg)),
    ...["--port", `${port}`, "--data", "data"],
    ...Object.entries(CALM).flatMap(([key, value]) => ["--set", `${key}=${value}`]),
  );
  const ada = await newPlayer(STILL);
  await ada.join(`http://127.0.0.1:${port}/`);
  await ada.point(2);
  await ada.expectHeading(2);
  expect(ada.complaints).toEqual([]);
});

test("the tarball runs through a link, on none of this system's libraries", async ({ machine }) => {
  const folder = machine.path("my games: new");
  mkdirSync(folder);
  machine.run("tar", "-xf", released(".tar.gz"), "--strip-components=1", "-C", folder);
  symlinkSync("my games: new/coil", machine.path("snake"));
  const port = await freePort();
  const flags = ["--port", `${port}`, "--data", "my data"];
  const pid = await machine.start(port, machine.path("snake"), "serve", ...flags);

  // Signing up takes ICU, libsodium and SQLite.
  const body = JSON.stringify({ name: "Zoë", password: "correct horse" });
  const answer = await fetch(`http://127.0.0.1:${port}/api/accounts`, { method: "POST", body });
  expect(answer.ok).toBe(true);
  expect(readdirSync(machine.path("my data"))).toContain("coil.db");

  const code = readFileSync(`/proc/${pid}/maps`, "utf8").matchAll(/ r-xp [^/\n]*(\/.*)/g);
  const files = [...code].map((mapping) => mapping[1]);
  const lib = `${realpathSync(folder)}/lib/`;
  expect(files).toContain(`${lib}libc.so.6`);
  expect(files.filter((file) => !file.startsWith(lib))).toEqual([]);
  expect(readdirSync(`${folder}/licences`)).toContain("libc6.copyright");
});

test("the checksums are those of the .deb and the tarball", async ({ machine }) => {
  const sums = machine.run("sha256sum", released(".deb"), released(".tar.gz"));
  expect(readFileSync(released("SHA256SUMS"), "utf8")).toBe(sums.replaceAll(/\/.*\//g, ""));
});

test("the dashboard and the alerts use real metrics", async ({ serve, page, machine }) => {
  const [port, tlsPort] = [await freePort(), await freePort()];
  const { url } = await serve({ ...CALM, "metrics.port": port });
  const queries = shipped("grafana/coil.json") + shipped("prometheus/alerts.yml");
  const wanted = new Set(queries.match(/\bcoil_\w+/g));
  expect(wanted).toContain("coil_players");

  // Only a server with TLS has the certificate's metrics.
  makeCertificate(machine);
  await machine.start(
    tlsPort,
    BINARY,
    ...["serve", "--port", "0", "--data", "data", "--set", `metrics.port=${tlsPort}`],
    ...["--set", "tls.certificate=fullchain.pem", "--set", "tls.key=privkey.pem"],
  );

  // A metric with labels shows only once it has counted: so a refusal, and a socket to be closed.
  const join = (origin: string) =>
    fetch(`${url}api/join`, { method: "POST", body: "{}", headers: { origin } });
  expect((await join("https://other.test")).status).toBe(403);
  const { socket } = await (await join(new URL(url).origin)).json();
  const address = new URL(socket, url.replace("http", "ws")).href;
  await page.goto(`${url}api/hello`);
  await page.evaluate((to) => {
    const link = new WebSocket(to);
    link.onopen = () => link.send(new Uint8Array([255, 255]));
  }, address);

  const scrape = async (at: number) => (await fetch(`http://127.0.0.1:${at}/metrics`)).text();
  const missing = async () => {
    const metrics = (await scrape(port)) + (await scrape(tlsPort));
    const names: string[] = metrics.match(/^coil_\w+/gm) ?? [];
    return [...wanted].filter((name) => !names.includes(name));
  };
  await expect.poll(missing).toEqual([]);
});
