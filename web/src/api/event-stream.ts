// A stream of Server-Sent Events that is kept open for as long as the page is looked at. Behind a
// proxy that buffers responses, it gets the same events over a WebSocket.

const RETRY_MS = 3000;
const MAX_RETRY_MS = 30_000;
/** A browser has six connections to a server for all its tabs, so hidden ones give theirs back. */
const HIDDEN_MS = 5000;

// Silence is counted in runs of a timer, so that a page that was frozen does not mistake the
// events that queued up meanwhile for it.
const CHECK_MS = 1000;
/** The server pings at once, and then every 20 seconds. */
const FIRST_PING_CHECKS = 4;
const SILENCE_CHECKS = 50;

export interface EventStreamListener<Event> {
  opened(): void;
  received(event: Event): void;
  /** It will be tried again. */
  lost(): void;
}

/** Its events are JSON. Returns the function that closes it. */
type Transport = (url: string, listener: EventStreamListener<string>) => () => void;

const overEventSource: Transport = (url, { opened, received, lost }) => {
  const source = new EventSource(url);
  source.onopen = opened;
  source.onmessage = ({ data }) => received(data);
  source.onerror = lost;
  return () => source.close();
};

const overWebSocket: Transport = (url, { opened, received, lost }) => {
  const socket = new WebSocket(socketUrl(url));
  socket.binaryType = "arraybuffer";
  socket.onopen = opened;
  socket.onmessage = ({ data }) => {
    for (const line of new TextDecoder().decode(data).split("\n")) {
      if (line.startsWith("data: ")) received(line.slice("data: ".length));
    }
  };
  socket.onclose = lost;
  return () => {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  };
};

/** All of a page's streams pass the same proxies. */
let transport = overEventSource;

export function socketUrl(relative: string): string {
  return new URL(relative, location.href).href.replace(/^http/, "ws");
}

export class EventStream<Event> {
  private url: string | null = null;
  private disconnect: (() => void) | null = null;
  private timer = 0;
  private watchdog = 0;
  private silentChecks = 0;
  /** Whether this connection has carried a ping, and so passes short events on. */
  private pinged = false;
  /** Since the latest ping. */
  private failures = 0;

  private readonly ending = new AbortController();

  constructor(private readonly listener: EventStreamListener<Event>) {
    document.addEventListener(
      "visibilitychange",
      () => {
        clearTimeout(this.timer);
        if (document.hidden) this.timer = window.setTimeout(() => this.close(), HIDDEN_MS);
        else if (!this.disconnect) this.open();
      },
      { signal: this.ending.signal },
    );
  }

  /** Starts afresh. Null for no stream. */
  setUrl(url: string | null): void {
    this.url = url;
    this.failures = 0;
    this.open();
  }

  /** Connects now, without waiting for the next retry. */
  reconnect(): void {
    this.setUrl(this.url);
  }

  end(): void {
    this.setUrl(null);
    this.ending.abort();
  }

  private open(): void {
    this.close();
    if (this.url === null || document.hidden) return;
    this.pinged = false;
    this.silentChecks = 0;
    this.watchdog = window.setInterval(() => this.checkSilence(), CHECK_MS);
    this.disconnect = transport(this.url, {
      opened: () => this.listener.opened(),
      received: (json) => this.handleEvent(JSON.parse(json)),
      lost: () => this.retry(),
    });
  }

  private handleEvent(event: Event & { type: string }): void {
    if (event.type === "ping") {
      this.pinged = true;
      this.failures = 0;
    }
    if (this.pinged) this.silentChecks = 0;
    if (event.type !== "ping") this.listener.received(event);
  }

  // An EventSource would try again by itself, but not after a refusal or a proxy's error page.
  private retry(): void {
    if (!this.pinged) transport = overEventSource;
    this.close();
    const waitMs = Math.min(RETRY_MS * Math.max(this.failures++, 1), MAX_RETRY_MS);
    this.timer = window.setTimeout(() => this.open(), waitMs);
    this.listener.lost();
  }

  private checkSilence(): void {
    // Longer after each failure, in case the link is only slow.
    const limit = this.pinged ? SILENCE_CHECKS : FIRST_PING_CHECKS * (1 + this.failures);
    if (++this.silentChecks < Math.min(limit, SILENCE_CHECKS)) return;
    transport = transport === overWebSocket && !this.pinged ? overEventSource : overWebSocket;
    this.open();
    if (this.failures++ > 0) this.listener.lost();
  }

  private close(): void {
    clearInterval(this.watchdog);
    clearTimeout(this.timer);
    this.disconnect?.();
    this.disconnect = null;
  }
}
