// Real nginx and Caddy, on the files of deploy/ with only names, ports and certificates changed.
import { writeFileSync } from "node:fs";
import { makeCertificate, SITE } from "./certificates";
import { freePort, type Machine, shipped } from "./deployment";

interface Ports {
  tls: number;
  coil: number;
}

/** Resolves to the certificate that the proxy shows. */
export type StartProxy = (machine: Machine, ports: Ports) => Promise<string>;

export const startNginx: StartProxy = async (machine, ports) => {
  const certificate = makeCertificate(machine);
  const plain = await freePort();
  const site = shipped("nginx/coil.conf", {
    "127.0.0.1:8080": `127.0.0.1:${ports.coil}`,
    "listen 80": `listen 127.0.0.1:${plain}`,
    "listen 443": `listen 127.0.0.1:${ports.tls}`,
    // A container may have no IPv6, not even on loopback.
    "listen [::]:80": `listen 127.0.0.2:${plain}`,
    "listen [::]:443": `listen 127.0.0.2:${ports.tls}`,
    "/etc/letsencrypt/live/example.org": machine.folder,
    "example.org": SITE,
  });
  writeFileSync(machine.path("coil.conf"), site);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  // Root's workers would run as nobody, who cannot enter the folder.
  writeFileSync(
    machine.path("nginx.conf"),
    `${process.getuid?.() === 0 ? "user root;" : ""}
    daemon off;
    pid nginx.pid;
    error_log stderr;
    events {}
    http {
      access_log off;
      ${spools.map((spool) => `${spool}_temp_path ${spool};`).join("\n")}
      include coil.conf;
    }`,
  );
  await machine.start(ports.tls, "nginx", "-e", "stderr", "-p", machine.folder, "-c", "nginx.conf");
  return certificate;
};

export const startCaddy: StartProxy = async (machine, ports) => {
  const certificate = makeCertificate(machine);
  const site = shipped("caddy/Caddyfile", {
    "127.0.0.1:8080": `127.0.0.1:${ports.coil}`,
    "# tls ": "tls ",
    "/etc/caddy": machine.folder,
    "example.org": `${SITE}:${ports.tls}`,
  });
  // These keep Caddy on loopback, away from certificate authorities, and out of the trust store.
  const confined = `{
    admin off
    auto_https off
    default_bind 127.0.0.1
    grace_period 1s
    ocsp_stapling off
    skip_install_trust
  }`;
  writeFileSync(machine.path("Caddyfile"), `${confined}\n${site}`);
  await machine.start(ports.tls, "caddy", "run", "--config", "Caddyfile");
  return certificate;
};
