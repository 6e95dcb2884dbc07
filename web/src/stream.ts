// A stream of Server-Sent Events that is kept open for as long as the page is looked at.

const RETRY_MS = 3000;
/** A browser has six connections to a server for all its tabs, so hidden ones give theirs back. */
const HIDDEN_MS = 5000;

/** The server pings every 20 seconds. */
const SILENCE_MS = 50_000;

export interface StreamListener<Event> {
  opened(): void;
  heard(event: Event): void;
  /** It will be tried again. */
  lost(): void;
}

export class Stream<Event> {
  private url: string | null = null;
  private source: EventSource | null = null;
  private timer = 0;
  private watchdog = 0;

  private readonly ending = new AbortController();

  constructor(private readonly listener: StreamListener<Event>) {
    document.addEventListener(
      "visibilitychange",
      () => {
        clearTimeout(this.timer);
        if (document.hidden) this.timer = window.setTimeout(() => this.close(), HIDDEN_MS);
        else if (!this.source) this.open();
      },
      { signal: this.ending.signal },
    );
  }

  /** Starts afresh. Null for no stream. */
  tune(url: string | null): void {
    this.url = url;
    this.open();
  }

  end(): void {
    this.tune(null);
    this.ending.abort();
  }

  private open(): void {
    this.close();
    if (this.url === null || document.hidden) return;
    this.source = new EventSource(this.url);
    this.source.onopen = () => this.listener.opened();
    this.expectNews();
    this.source.onmessage = ({ data }) => {
      this.expectNews();
      const event = JSON.parse(data);
      if (event.type !== "ping") this.listener.heard(event);
    };
    // The browser would try again by itself, but not after a refusal or a proxy's error page.
    this.source.onerror = () => {
      this.close();
      this.timer = window.setTimeout(() => this.open(), RETRY_MS);
      this.listener.lost();
    };
  }

  private expectNews(): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.open(), SILENCE_MS);
  }

  private close(): void {
    clearTimeout(this.watchdog);
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
  }
}
