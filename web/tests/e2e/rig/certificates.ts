// Certificates made with the openssl command, and requests that check them.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { type RequestOptions, request as tlsRequest } from "node:https";
import { text } from "node:stream/consumers";
import type { PeerCertificate, TLSSocket } from "node:tls";
import type { Machine } from "./deployment";

/** The browser takes it for 127.0.0.1. */
export const SITE = "lan.test";

/** Writes fullchain.pem and privkey.pem, for SITE and localhost. Returns the certificate. */
export function makeCertificate(machine: Machine): string {
  machine.run(
    "openssl",
    ...["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"],
    ...["-days", "1", "-subj", `/CN=${SITE}`],
    ...["-addext", `subjectAltName=DNS:${SITE},DNS:localhost`],
    ...["-keyout", "privkey.pem", "-out", "fullchain.pem"],
  );
  return readFileSync(machine.path("fullchain.pem"), "utf8");
}

export interface Answer {
  status?: number;
  headers: IncomingMessage["headers"];
  body: string;
  certificate?: PeerCertificate;
}

/** Over a new connection to loopback, which has TLS if `options` names an authority in `ca`. */
export async function ask(options: RequestOptions): Promise<Answer> {
  const send = options.ca ? tlsRequest : plainRequest;
  const request = send({ host: "127.0.0.1", servername: "localhost", agent: false, ...options });
  const [response] = (await once(request.end(), "response")) as [IncomingMessage];
  const certificate = options.ca ? (response.socket as TLSSocket).getPeerCertificate() : undefined;
  const { statusCode: status, headers } = response;
  return { status, headers, certificate, body: await text(response) };
}
