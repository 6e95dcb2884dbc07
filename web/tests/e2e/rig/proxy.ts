// A reverse proxy that serves the game under a path prefix, over links that a test can break.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";

const PREFIX = "/games/snake";

export class ReverseProxy {
  /** Requests that missed the prefix. */
  readonly strays: string[] = [];
  /** While set, new sockets are turned away. */
  offline = false;
  /** While set, changes the page and the service worker on their way. */
  rewrite: ((text: string) => string) | null = null;
  private readonly http = createServer();
  private readonly ends: Duplex[] = [];

  /** Resolves to the game's address. */
  async listen(serverUrl: string): Promise<string> {
    const target = { host: "127.0.0.1", port: Number(new URL(serverUrl).port) };
    this.http.on("request", (request, response) => {
      const { method, headers, url } = request;
      const path = this.strip(url);
      const rewrite = ["/", "/index.html", "/sw.js"].includes(path) ? this.rewrite : null;
      if (rewrite) headers["accept-encoding"] = "identity";
      const upstream = forward({ ...target, method, headers, path }, async (answer) => {
        if (rewrite) {
          response.setHeader("Content-Type", answer.headers["content-type"] ?? "");
          return void response.end(rewrite(await text(answer)));
        }
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
        response.on("close", () => answer.destroy());
      });
      request.pipe(upstream).on("error", () => response.writeHead(502).end("Bad gateway"));
    });
    this.http.on("upgrade", ({ url, headers }, browser) => {
      if (this.offline) return void browser.destroy();
      const server = connect(target);
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      server.write(`GET ${this.strip(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
      browser.pipe(server).pipe(browser);
      for (const end of [browser, server]) this.ends.push(end.on("error", () => end.destroy()));
    });
    await once(this.http.listen(0, target.host), "listening");
    return `http://${target.host}:${(this.http.address() as AddressInfo).port}${PREFIX}/`;
  }

  /** Drops the open sockets. */
  cut(): void {
    for (const end of this.ends.splice(0)) end.destroy();
  }

  /** The open sockets stay open, but carry nothing more. */
  stall(): void {
    for (const end of this.ends) end.unpipe();
  }

  close(): void {
    this.cut();
    this.http.close();
    this.http.closeAllConnections();
  }

  private strip(url = ""): string {
    if (!url.startsWith(`${PREFIX}/`)) this.strays.push(url);
    return url.slice(PREFIX.length);
  }
}
