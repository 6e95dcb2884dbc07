// Pebble, the test authority of Let's Encrypt, with a DNS server of its own. Both stay on loopback.
import { writeFileSync } from "node:fs";
import { ask, makeCertificate } from "./certificates";
import { freePort, type Machine } from "./deployment";

export interface Pebble {
  /** For tls.acme_url. */
  url: string;
  /** With this environment a program trusts the authority's API, and what it issues. */
  env: Record<string, string>;
  root: string;
  /** Where it looks for the answer to a challenge, in place of port 80. */
  httpPort: number;
  /** From now on every name has this address, or with "" none. */
  resolveTo(address: string): Promise<void>;
}

export async function startPebble(
  machine: Machine,
  lifetimeSeconds = 90 * 86_400,
): Promise<Pebble> {
  const [api, management, dns, dnsApi, httpPort] = await Promise.all(
    Array.from({ length: 5 }, freePort),
  );
  const ca = makeCertificate(machine);
  const pebble = {
    listenAddress: `127.0.0.1:${api}`,
    managementListenAddress: `127.0.0.1:${management}`,
    certificate: "fullchain.pem",
    privateKey: "privkey.pem",
    httpPort,
    certificateValidityPeriod: lifetimeSeconds,
  };
  writeFileSync(machine.path("pebble.json"), JSON.stringify({ pebble }));
  await machine.start(
    dnsApi,
    "pebble-challtestsrv",
    ...[`-dns01=127.0.0.1:${dns}`, `-management=127.0.0.1:${dnsApi}`, "-defaultIPv6="],
    ...["-http01=", "-https01=", "-tlsalpn01="],
  );
  // By default it sleeps, refuses nonces and skips validations, each at random.
  await machine.start(
    management,
    ...["env", "PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"],
    ...["pebble", "-config=pebble.json", `-dnsserver=127.0.0.1:${dns}`],
  );
  const root = (await ask({ port: management, path: "/roots/0", ca })).body;
  writeFileSync(machine.path("trusted.pem"), ca + root);
  return {
    url: `https://localhost:${api}/dir`,
    env: { SSL_CERT_FILE: machine.path("trusted.pem") },
    root,
    httpPort,
    async resolveTo(ip) {
      const body = JSON.stringify({ ip });
      await fetch(`http://127.0.0.1:${dnsApi}/set-default-ipv4`, { method: "POST", body });
    },
  };
}
