// What comes by the page's one stream of events: chat, and the word of admins.
import type { Login } from "../account/login";
import type { Grounds } from "../ask";
import { Chat, type ChatEvent } from "../chat/chat";
import { Stream } from "../stream";

export type Notice = { type: "announcement"; text: string } | ({ type: "muted" } & Grounds);

const NOTICE_MS = 12_000;

export class News {
  readonly chat = new Chat();
  notice: Notice | null = null;
  private noticeTimer = 0;
  /** All that the stream's contents depend on. */
  private tuning = "";
  private readonly stream = new Stream<ChatEvent | Notice>({
    opened: () => this.chat.expectHistory(),
    heard: (event) => this.hear(event),
    // The server ends a stream when what its listener may do has changed.
    lost: () => this.login.refresh(),
  });

  constructor(
    private readonly login: Login,
    private readonly changed: () => void,
  ) {}

  /** `socket` is empty on the menu, where a guest has no stream and so costs the server nothing. */
  tune(socket: string): void {
    const { account, mayChat, server } = this.login;
    const tuning = [account?.id, mayChat, server.admitted, socket].join();
    if (tuning === this.tuning) return;
    this.tuning = tuning;
    this.chat.clear();
    this.stream.tune(
      socket ? `${socket}/events` : account && server.admitted ? "api/events" : null,
    );
  }

  dismiss(): void {
    this.show(null);
  }

  private hear(event: ChatEvent | Notice): void {
    if (event.type === "announcement" || event.type === "muted") this.show(event);
    else this.chat.hear(event);
  }

  private show(notice: Notice | null): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = window.setTimeout(() => this.show(null), NOTICE_MS);
    this.changed();
  }
}
