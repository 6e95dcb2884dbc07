// The open chat. It is no dialog, so the game goes on beside it and the pointer still steers.
import { MAX_CHAT_CODE_POINTS } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { displayName } from "../i18n/format";
import { CHANNELS, type Channel, type Chat } from "../session/chat";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { IconButton } from "../ui/icons";
import { useChat } from "./lines";
import { Messages } from "./messages";

function MuteList({ chat }: { chat: Chat }): JSX.Element | null {
  const { names } = chat.mutes;
  if (names.size === 0) return null;
  return (
    <details class="muted">
      <summary>{t("chat.muted", { count: names.size })}</summary>
      <ul>
        {[...names].map(([sender, name]) => (
          <li key={sender} class="about">
            <bdi>{displayName({ name })}</bdi>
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
  /** From 1, if the player is in one. */
  team?: number;
  /** Whether it closes once a message is sent. */
  brief?: boolean;
  onClose(): void;
}

export function ChatPanel({ chat, room, team, brief, onClose }: Props): JSX.Element {
  useChat(chat);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [sent, setSent] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const channels = CHANNELS.filter((one) => one !== "team" || team);
  const chosen = channels.includes(chat.channel) ? chat.channel : "room";
  const channel = room === undefined ? "global" : chosen;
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
    else setSent(sent + 1);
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
            options={channels}
            value={channel}
            label={(option) => t(`chat.channels.${option}`)}
            onChange={(option) => chat.choose(option)}
          />
        )}
        <IconButton icon="close" label={t("chat.close")} onClick={onClose} />
      </header>
      {/* The player's own doings show at once, even if the list was standing still. */}
      <Messages
        key={[channel, sent, chat.mutes.names.size].join()}
        chat={chat}
        room={room}
        channel={channel}
      />
      <MuteList chat={chat} />
      {chat.disconnected && (
        <p class="hint refusal" aria-live="polite">
          {t("chat.disconnected")}
        </p>
      )}
      <Refused refusal={chat.cookieNotKept ? "cookie_not_kept" : refusal} />
      <form class="row" onSubmit={submit}>
        <input
          ref={field}
          aria-label={t("chat.message")}
          placeholder={t(`chat.prompts.${channel}`)}
          maxLength={MAX_CHAT_CODE_POINTS}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
        />
        <button type="submit">{t("chat.send")}</button>
      </form>
    </section>
  );
}
