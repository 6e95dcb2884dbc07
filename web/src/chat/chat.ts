// The messages that this page holds, of the global channel and of its room's.
import { ask, type Refusal } from "../ask";
import { Mutes } from "./mutes";

export const CHANNELS = ["room", "global"] as const;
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
  heardMs?: number;
}

export type ChatEvent =
  ({ type: "chat" } & Message) | { type: "unsay"; id: number } | { type: "live" };

const KEPT_PER_CHANNEL = 100;

export class Chat {
  readonly mutes = new Mutes();
  /** Whether a message has come since the chat was last looked at. */
  unread = false;
  /** Where the player last chose to speak, in this room. */
  channel: Channel = "room";
  private messages: Message[] = [];
  /** The history that a new stream is sending, until it goes live. */
  private history: Message[] | null = null;
  private readonly listeners = new Set<() => void>();

  /** Oldest first, and without those of the muted. */
  shown(channel?: Channel): Message[] {
    return this.messages.filter(
      (message) => (channel ?? message.channel) === message.channel && this.isHeard(message),
    );
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The stream is another room's, or another person's. */
  clear(): void {
    this.unread = false;
    this.channel = "room";
    this.keep([]);
  }

  expectHistory(): void {
    this.history = [];
  }

  hear(event: ChatEvent): void {
    if (event.type === "unsay") this.keep(this.messages.filter(({ id }) => id !== event.id));
    else if (event.type === "live") {
      this.keep(this.history ?? this.messages);
      this.history = null;
    } else if (this.history) this.history.push(event);
    else this.add(event);
  }

  /** A guest speaks from a seat in `room`, in either channel. */
  async send(channel: Channel, text: string, room?: string): Promise<Refusal | null> {
    const answer = await ask<Message>("POST", "chat", { channel, text, room });
    if (typeof answer === "string") return answer;
    this.add(answer);
    this.unread = false;
    return null;
  }

  choose(channel: Channel): void {
    this.channel = channel;
    this.keep(this.messages);
  }

  mute(sender: string, name: string | null): void {
    this.mutes.set(sender, name);
    this.keep(this.messages);
  }

  private isHeard({ sender }: Message): boolean {
    return !this.mutes.names.has(sender);
  }

  private add(message: Message): void {
    if (this.messages.some(({ id }) => id === message.id)) return;
    this.unread ||= this.isHeard(message);
    this.keep([...this.messages, { ...message, heardMs: performance.now() }]);
  }

  private keep(messages: Message[]): void {
    const latest = (wanted: Channel, heard: boolean): Message[] =>
      messages
        .filter((message) => message.channel === wanted && this.isHeard(message) === heard)
        .slice(-KEPT_PER_CHANNEL);
    // Apart, so that a muted flood pushes nothing else out.
    this.messages = CHANNELS.flatMap((channel) => [
      ...latest(channel, true),
      ...latest(channel, false),
    ]).sort((a, b) => a.id - b.id);
    for (const listener of this.listeners) listener();
  }
}
