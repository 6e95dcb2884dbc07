// Chat where it is not the main thing: the newest lines over the arena, and the button to the rest.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { label } from "../i18n/format";
import type { Chat } from "../session/chat";
import { Icon, IconButton } from "../ui/icons";
import { useRefresh, useRefreshEvery } from "../ui/refresh";
import { SnakeName } from "../ui/snake-name";

const SHOWN_MS = 9000;
const LINES = 3;

/** Renders again whenever the chat changes. */
export function useChat(chat: Chat): void {
  const refresh = useRefresh();
  useLayoutEffect(() => chat.subscribe(refresh), [chat, refresh]);
}

/** Among friends, strangers' lines stay in the panel. */
export function RecentLines({
  chat,
  inPrivateRoom,
}: {
  chat: Chat;
  inPrivateRoom: boolean;
}): JSX.Element {
  useChat(chat);
  useRefreshEvery(1500);
  const fresh = chat
    .shown()
    .filter(({ channel }) => !inPrivateRoom || channel !== "global")
    .slice(-LINES)
    .filter(({ receivedMs = -Infinity }) => performance.now() - receivedMs < SHOWN_MS);
  return (
    <div class="recent-lines" aria-live="polite">
      {fresh.map((message) => (
        <p key={message.id}>
          {message.channel === "global" && (
            <Icon name="server" label={label("chat.channels.global")} />
          )}
          {message.channel === "team" && <small class="to-team">{t("chat.channels.team")}</small>}
          <SnakeName badge={message} /> <bdi class="chat-text">{message.text}</bdi>
        </p>
      ))}
    </div>
  );
}

/** For screen readers, where no line is shown. */
export function ScreenReaderLines({ chat }: { chat: Chat }): JSX.Element {
  return (
    <div class="sr-only">
      <RecentLines chat={chat} inPrivateRoom={false} />
    </div>
  );
}

export function ChatButton({ chat, onClick }: { chat: Chat; onClick(): void }): JSX.Element {
  useChat(chat);
  return (
    <span class={chat.unread ? "chat-button unread" : "chat-button"}>
      <IconButton icon="chat" label={label("chat.title")} onClick={onClick} />
      {chat.unread && <span class="sr-only">{label("chat.unread")}</span>}
    </span>
  );
}
