// The page's stream of server events: chat, and notices from admins.

import { EventStream } from "../api/event-stream";
import type { SanctionDetails } from "../api/request";
import { Chat, type ChatEvent } from "./chat";
import type { Login } from "./login";

type AdminNotice = { type: "announcement"; text: string } | ({ type: "muted" } & SanctionDetails);
export type Notice = AdminNotice | { type: "renamed"; name: string };
type ServerEvent = ChatEvent | AdminNotice | { type: "account" };

const NOTICE_MS = 12_000;

export class ServerEvents {
  readonly chat = new Chat();
  private transient: AdminNotice | null = null;
  /** The new name is needed to log in, so it stays until it is dismissed. */
  private renamed: Notice | null = null;
  private noticeTimer = 0;
  /** These two are all that the stream's contents depend on. */
  private streamKey = "";
  private team = 0;
  private readonly stream = new EventStream<ServerEvent>({
    opened: () => {
      this.chat.expectHistory();
      // It may have changed while there was no stream to say so.
      if (this.login.account) this.login.refresh();
    },
    received: (event) => this.handleEvent(event),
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
    return this.transient ?? this.renamed;
  }

  /**
   * `socket` is empty on the menu, where a guest gets no chat. A stream carries the chat of the
   * team that its listener had when it opened.
   */
  setUrl(socket: string, team = 0): void {
    const { account, suspension, mayChat, server, hasReachedServer } = this.login;
    const onMenu = account ? "api/events" : "api/events?only=notices";
    const url = socket ? `${socket}/events` : hasReachedServer && server.admitted ? onMenu : null;
    const streamKey = [account?.id, suspension?.name, mayChat, url].join();
    if (streamKey === this.streamKey && team === this.team) return;
    // A line that was begun for the team must not go to the whole room.
    this.chat.clear(streamKey === this.streamKey ? this.chat.channel : "room");
    this.streamKey = streamKey;
    this.team = team;
    this.stream.setUrl(url);
  }

  /** Call when the seat's link is back. The stream may be down still, or have opened too early. */
  resume(): void {
    if (this.chat.disconnected || this.chat.cookieNotKept) this.stream.reconnect();
  }

  dismiss(): void {
    if (!this.transient) this.renamed = null;
    this.show(null);
  }

  private handleEvent(event: ServerEvent): void {
    if (event.type === "announcement" || event.type === "muted") this.show(event);
    else if (event.type === "account") this.login.refresh();
    else this.chat.handleEvent(event);
  }

  private show(notice: AdminNotice | null): void {
    this.transient = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = window.setTimeout(() => this.show(null), NOTICE_MS);
    this.changed();
  }
}
