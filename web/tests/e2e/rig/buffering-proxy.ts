// A reverse proxy that, like some tunnels, passes a response's body on only in large pieces.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { test as base } from "./fixtures";

/** Less than a chat's history can be, so that the start of a stream may pass. */
const BUFFER_BYTES = 1024;

export class BufferingProxy {
  /** While set, an event stream cannot become a WebSocket. */
  refusesStreamSockets = false;
  private readonly http = createServer();
  private readonly sockets: Duplex[] = [];

  /** Resolves to the game's address. */
  async listen(serverUrl: string): Promise<string> {
    const target = { host: "127.0.0.1", port: Number(new URL(serverUrl).port) };
    this.http.on("request", (request, response) => {
      const { method, headers, url: path } = request;
      const upstream = forward({ ...target, method, headers, path }, (answer) => {
        response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        // A dashboard's figures would fill any buffer in time.
        const limit = path?.includes("dashboard") ? Infinity : BUFFER_BYTES;
        let held = Buffer.alloc(0);
        answer.on("data", (chunk) => {
          held = Buffer.concat([held, chunk]);
          if (held.length < limit) return;
          response.write(held);
          held = Buffer.alloc(0);
        });
        answer.on("end", () => response.end(held));
        response.on("close", () => answer.destroy());
      });
      request.pipe(upstream).on("error", () => response.destroy());
    });
    this.http.on("upgrade", ({ url, rawHeaders }, browser) => {
      if (this.refusesStreamSockets && url?.includes("events")) return void browser.destroy();
      const head = rawHeaders.map((text, nth) => text + (nth % 2 ? "\r\n" : ": ")).join("");
      const server = connect(target);
      server.write(`GET ${url} HTTP/1.1\r\n${head}\r\n`);
      browser.pipe(server).pipe(browser);
      for (const end of [browser, server]) this.sockets.push(end.on("error", () => end.destroy()));
    });
    await once(this.http.listen(0, target.host), "listening");
    return `http://${target.host}:${(this.http.address() as AddressInfo).port}/`;
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.http.close();
    this.http.closeAllConnections();
  }
}

export const test = base.extend<{ tunnel: BufferingProxy }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async tunnel({}, use) {
    const proxy = new BufferingProxy();
    await use(proxy);
    proxy.close();
  },
});
