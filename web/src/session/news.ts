// What comes by the page's one stream of events: chat, and the word of admins.
import type { Login } from "../account/login";
import type { Grounds } from "../ask";
import { Chat, type ChatEvent } from "../chat/chat";
import { Stream } from "../stream";

type AdminNotice = { type: "announcement"; text: string } | ({ type: "muted" } & Grounds);
export type Notice = AdminNotice | { type: "renamed"; name: string };
type NewsEvent = ChatEvent | AdminNotice | { type: "account" };

const NOTICE_MS = 12_000;

export class News {
  readonly chat = new Chat();
  private passing: AdminNotice | null = null;
  /** The new name is needed to log in, so it stays until it is dismissed. */
  private renamed: Notice | null = null;
  private noticeTimer = 0;
  /** All that the stream's contents depend on. */
  private tuning = "";
  private readonly stream = new Stream<NewsEvent>({
    opened: () => {
      this.chat.expectHistory();
      // It may have changed while there was no stream to say so.
      if (this.login.account) this.login.refresh();
    },
    heard: (event) => this.hear(event),
    // The server ends a stream when what its listener may do has changed.
    lost: () => {
      this.chat.loseStream();
      this.login.refresh();
    },
  });

  constructor(
    private readonly login: Login,
    private readonly changed: () => void,
  ) {
    this.chat.mutes.followOtherTabs(() => this.chat.notify());
    login.onRenamed = (name) => {
      this.renamed = { type: "renamed", name };
      changed();
    };
  }

  get notice(): Notice | null {
    return this.passing ?? this.renamed;
  }

  /** `socket` is empty on the menu, where a guest gets no chat. */
  tune(socket: string): void {
    const { account, suspension, mayChat, server, hasReachedServer } = this.login;
    const onMenu = account ? "api/events" : "api/events?only=notices";
    const url = socket ? `${socket}/events` : hasReachedServer && server.admitted ? onMenu : null;
    const tuning = [account?.id, suspension?.name, mayChat, url].join();
    if (tuning === this.tuning) return;
    this.tuning = tuning;
    this.chat.clear();
    this.stream.tune(url);
  }

  dismiss(): void {
    if (!this.passing) this.renamed = null;
    this.show(null);
  }

  private hear(event: NewsEvent): void {
    if (event.type === "announcement" || event.type === "muted") this.show(event);
    else if (event.type === "account") this.login.refresh();
    else this.chat.hear(event);
  }

  private show(notice: AdminNotice | null): void {
    this.passing = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = window.setTimeout(() => this.show(null), NOTICE_MS);
    this.changed();
  }
}
