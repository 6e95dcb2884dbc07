// The messages that this page holds, of its room, its team and the global channel.
import { CHAT_HISTORY } from "@wasm/constants";
import { callApi, type Refusal } from "../api/request";
import { Mutes } from "./mutes";

export const CHANNELS = ["room", "team", "global"] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Message {
  id: number;
  channel: Channel;
  sender: string;
  name: string;
  colour: number;
  account: boolean;
  text: string;
  sent_at: number;
  /** When it came, unless it came as history. */
  receivedMs?: number;
}

export type ChatEvent =
  | ({ type: "chat" } & Message)
  | { type: "unsay"; id: number }
  | { type: "live"; own: string[] }
  | { type: "cookie_not_kept" };

/** Fewer than the server keeps, so that each can be reported and deleted. */
export const KEPT_PER_CHANNEL = CHAT_HISTORY - 50;

export class Chat {
  readonly mutes = new Mutes();
  /** Whether a message has come since the chat was last looked at. */
  unread = false;
  /** Where the player last chose to write, in this room. */
  channel: Channel = "room";
  /** Whether the stream is down, so that no message can come. */
  disconnected = false;
  /** Whether the server cannot tell this browser's seat, for want of its cookie. */
  cookieNotKept = false;
  private readonly ownSenders = new Set<string>();
  private messages: Message[] = [];
  /** The history that a new stream is sending, until it goes live. */
  private history: Message[] | null = null;
  private readonly listeners = new Set<() => void>();

  /** Oldest first, and without those of the muted. */
  shown(channel?: Channel): Message[] {
    return this.messages.filter(
      (message) => (channel ?? message.channel) === message.channel && this.isShown(message),
    );
  }

  isOwn({ sender }: Message): boolean {
    return this.ownSenders.has(sender);
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The stream is another room's, another team's or another person's. */
  clear(channel: Channel): void {
    this.unread = false;
    this.channel = channel;
    this.disconnected = false;
    this.ownSenders.clear();
    this.keep([]);
  }

  expectHistory(): void {
    this.history = [];
    this.cookieNotKept = false;
  }

  loseStream(): void {
    this.disconnected = true;
    this.notify();
  }

  handleEvent(event: ChatEvent): void {
    if (event.type === "unsay") this.keep(this.messages.filter(({ id }) => id !== event.id));
    else if (event.type === "cookie_not_kept") this.cookieNotKept = true;
    else if (event.type === "live") {
      for (const sender of event.own) this.ownSenders.add(sender);
      this.disconnected = false;
      this.keep(this.history ?? this.messages);
      this.history = null;
    } else if (this.history) this.history.push(event);
    else this.add(event);
  }

  /** A guest writes from a seat in `room`, in any channel. */
  async send(channel: Channel, text: string, room?: string): Promise<Refusal | null> {
    const answer = await callApi<Message>("POST", "chat", { channel, text, room });
    if (typeof answer === "string") return answer;
    this.ownSenders.add(answer.sender);
    this.add(answer);
    this.unread = false;
    return null;
  }

  choose(channel: Channel): void {
    this.channel = channel;
    this.notify();
  }

  mute(sender: string, name: string | null): void {
    this.mutes.set(sender, name);
    this.notify();
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }

  private isShown(message: Message): boolean {
    return this.isOwn(message) || !this.mutes.names.has(message.sender);
  }

  private add(message: Message): void {
    if (this.messages.some(({ id }) => id === message.id)) return;
    this.unread ||= this.isShown(message);
    this.keep([...this.messages, { ...message, receivedMs: performance.now() }]);
  }

  private keep(messages: Message[]): void {
    this.messages = CHANNELS.flatMap((channel) =>
      messages.filter((message) => message.channel === channel).slice(-KEPT_PER_CHANNEL),
    ).sort((a, b) => a.id - b.id);
    this.notify();
  }
}
