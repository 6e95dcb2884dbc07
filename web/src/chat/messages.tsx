// One channel's list of messages, which stands still while the player is about to act on a line.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatTime } from "../i18n/format";
import { type Channel, type Chat, KEPT_PER_CHANNEL, type Message } from "../session/chat";
import { ReportButton } from "../ui/report";
import { SnakeName } from "../ui/snake-name";
import { useStableRows } from "../ui/stable-rows";

const LISTED_LINES = 100;
/** A list that is scrolled further up than this is being read, and is left where it is. */
const FOLLOW_PX = 60;

interface Props {
  chat: Chat;
  /** The room in which the player has a seat, if any. */
  room: string | undefined;
  channel: Channel;
}

interface LineProps extends Omit<Props, "channel"> {
  message: Message;
  /** It has been deleted, and only keeps the lines after it in their place. */
  gone: boolean;
}

function Line({ chat, room, message, gone }: LineProps): JSX.Element {
  const [chosen, setChosen] = useState(false);
  return (
    <li style={gone ? { visibility: "hidden" } : undefined}>
      <button
        type="button"
        class="link"
        aria-expanded={chosen && !gone}
        onClick={() => setChosen(!chosen)}
      >
        <SnakeName badge={message} />
      </button>{" "}
      <bdi class={gone ? undefined : "chat-text"}>{message.text}</bdi>
      {chosen && (
        <div class="about">
          <small>{formatTime(message.sent_at)}</small>
          {!chat.isOwn(message) && (
            <>
              <button type="button" onClick={() => chat.mute(message.sender, message.name)}>
                {t("chat.mute")}
              </button>
              <ReportButton
                player={message}
                whom={{ sender: message.sender, message: message.id }}
                room={room}
              />
            </>
          )}
        </div>
      )}
    </li>
  );
}

export function Messages({ chat, room, channel }: Props): JSX.Element {
  const messages = chat.shown(channel);
  const kept = new Set(messages.map(({ id }) => id));
  const { rows, isHeld, ref } = useStableRows(messages.slice(-LISTED_LINES), ({ id }) => id);
  const list = useRef<HTMLElement | null>(null);
  const attach = useCallback(
    (element: HTMLElement | null) => {
      list.current = element;
      ref(element);
    },
    [ref],
  );
  const following = useRef(true);
  const scrolledTo = useRef<number | null>(null);
  const noteScroll = ({ currentTarget: box }: JSX.TargetedEvent<HTMLElement>): void => {
    // The event for this component's own scrolling may come after more lines have.
    if (box.scrollTop === scrolledTo.current) return;
    scrolledTo.current = null;
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PX;
  };
  useLayoutEffect(() => {
    if (!list.current || isHeld || !following.current) return;
    list.current.scrollTo(0, list.current.scrollHeight);
    scrolledTo.current = list.current.scrollTop;
  });
  return (
    <ol
      ref={attach}
      class="messages"
      aria-live="polite"
      aria-label={t("chat.messages")}
      onScroll={noteScroll}
    >
      {rows.length === 0 && <li class="note empty">{t("chat.nothing")}</li>}
      {rows.slice(0, LISTED_LINES + KEPT_PER_CHANNEL).map((message) => (
        <Line key={message.id} {...{ chat, room, message }} gone={!kept.has(message.id)} />
      ))}
    </ol>
  );
}
