// The open chat. It is no dialog, so the game goes on beside it and the pointer still steers.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../ask";
import { shownName, shownTime } from "../text";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { IconButton } from "../ui/icons";
import { ReportButton } from "../ui/report";
import { SnakeName } from "../ui/snake-name";
import { CHANNELS, type Channel, type Chat, type Message } from "./chat";
import { useChat } from "./lines";

const MAX_CHARACTERS = 200;
/** A list that is scrolled further up than this is being read, and is left where it is. */
const FOLLOW_PX = 60;

function Line({
  chat,
  room,
  message,
}: Pick<Props, "chat" | "room"> & { message: Message }): JSX.Element {
  const [chosen, setChosen] = useState(false);
  return (
    <li>
      <button type="button" class="link" aria-expanded={chosen} onClick={() => setChosen(!chosen)}>
        <SnakeName badge={message} />
      </button>{" "}
      <bdi class="said">{message.text}</bdi>
      {chosen && (
        <div class="about">
          <small>{shownTime(message.sent_at)}</small>
          <button type="button" onClick={() => chat.mute(message.sender, message.name)}>
            {t("chat.mute")}
          </button>
          <ReportButton player={message} whom={{ sender: message.sender }} room={room} />
        </div>
      )}
    </li>
  );
}

function Messages({
  chat,
  room,
  channel,
}: Pick<Props, "chat" | "room"> & { channel: Channel }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const box = list.current;
  const following = !box || box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PX;
  useLayoutEffect(() => {
    if (following) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  const messages = chat.shown(channel);
  return (
    <ol ref={list} class="messages" aria-live="polite" aria-label={t("chat.messages")}>
      {messages.length === 0 && <li class="note empty">{t("chat.nothing")}</li>}
      {messages.map((message) => (
        <Line key={message.id} chat={chat} room={room} message={message} />
      ))}
    </ol>
  );
}

function MuteList({ chat }: { chat: Chat }): JSX.Element | null {
  const { names } = chat.mutes;
  if (names.size === 0) return null;
  return (
    <details class="muted">
      <summary>{t("chat.muted", { count: names.size })}</summary>
      <ul>
        {[...names].map(([sender, name]) => (
          <li key={sender} class="about">
            <bdi>{shownName({ name })}</bdi>
            <button type="button" onClick={() => chat.mute(sender, null)}>
              {t("chat.unmute")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  chat: Chat;
  /** The room in which the player has a seat, if any. */
  room?: string;
  /** Whether it closes once a message is sent. */
  brief?: boolean;
  onClose(): void;
}

export function ChatPanel({ chat, room, brief, onClose }: Props): JSX.Element {
  useChat(chat);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const channel = room === undefined ? "global" : chat.channel;
  chat.unread = false;
  // Muting removes the button that has the focus, and keys would then steer.
  useLayoutEffect(() => field.current?.focus(), [chat.mutes.names.size]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value;
    input.value = "";
    const refused = text.trim() ? await chat.send(channel, text, room) : null;
    setRefusal(refused);
    if (refused) input.value ||= text;
    else if (brief) onClose();
  };
  const keepKeys = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Escape" && !event.isComposing) onClose();
  };
  return (
    <section class="chat" aria-label={t("chat.title")} onKeyDown={keepKeys}>
      <header>
        {room === undefined ? (
          <h2>{t("chat.title")}</h2>
        ) : (
          <Choice<Channel>
            legend={t("chat.channel")}
            bare
            options={CHANNELS}
            value={channel}
            label={(option) => t(`chat.channels.${option}`)}
            onChange={(chosen) => chat.choose(chosen)}
          />
        )}
        <IconButton icon="close" label={t("chat.close")} onClick={onClose} />
      </header>
      <Messages key={channel} chat={chat} room={room} channel={channel} />
      <MuteList chat={chat} />
      <Refused refusal={refusal} />
      <form class="row" onSubmit={submit}>
        <input
          ref={field}
          aria-label={t("chat.message")}
          placeholder={t(`chat.prompts.${channel}`)}
          maxLength={MAX_CHARACTERS}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
        />
        <button type="submit">{t("chat.send")}</button>
      </form>
    </section>
  );
}
