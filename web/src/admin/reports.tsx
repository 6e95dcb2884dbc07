// The queue of players' reports, and the chat of all channels.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Badge } from "../core/events";
import { displayName, formatTime } from "../i18n/format";
import type { Message } from "../session/chat";
import { ReplayLink } from "../ui/replay-link";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { ConfirmButton } from "./confirm";
import { List } from "./list";
import { SanctionButtons } from "./sanction";
import { Table } from "./table";
import { Card, useVersion } from "./widgets";

interface Report {
  id: string;
  created_at: number;
  reporter: string;
  player: Target;
  room: string;
  reason: string;
  /** The key of the last half minute, if the report carries it. */
  replay: string | null;
  /** Those in force against the player. */
  sanctions: ("mute" | "ban")[];
  chat: (Message & { reported?: boolean; deleted?: boolean })[];
}

interface ChatRow {
  id: number;
  room: string;
  /** From 1, or 0 for a message to more than a team. */
  team: number;
  player: Target;
  text: string;
  sent_at: number;
}

interface DeleteProps {
  id: number;
  sender: Badge;
  text: string;
  onDone(): void;
}

function DeleteMessage({ id, sender, text, onDone }: DeleteProps): JSX.Element {
  return (
    <ConfirmButton
      action={t("admin.reports.delete")}
      send={() => admin("DELETE", `messages/${id}`)}
      result={["delete_message", text]}
      onDone={onDone}
    >
      <h3>
        <SnakeName badge={sender} />
      </h3>
      <p class="words">{text}</p>
    </ConfirmButton>
  );
}

interface ReportProps {
  report: Report;
  onChange(): void;
}

/** The chat that came with a report, scrolled to the reported line, or else the player's last. */
function Evidence({ report: { chat, player }, onChange }: ReportProps): JSX.Element {
  const own = chat.filter(({ sender }) => sender === player.person);
  const shownFirst = chat.find(({ reported }) => reported) ?? own.at(-1) ?? chat.at(-1);
  const line = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const list = line.current?.parentElement;
    if (!line.current || !list) return;
    // scrollIntoView would scroll the page too.
    const [inner, outer] = [line.current.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 2;
  }, []);
  return (
    <ol class="evidence">
      {chat.map((message) => (
        <li
          key={message.id}
          ref={message === shownFirst ? line : undefined}
          class={message.reported ? "reported" : undefined}
          aria-current={own.includes(message)}
        >
          <SnakeName badge={message} />{" "}
          <bdi class={message.deleted ? "words deleted" : "words"}>{message.text}</bdi>
          {message.deleted && <span class="tag">{t("admin.reports.deleted")}</span>}
          {!message.deleted && own.includes(message) && (
            <DeleteMessage id={message.id} sender={message} text={message.text} onDone={onChange} />
          )}
        </li>
      ))}
    </ol>
  );
}

function ReportCard({ report, onChange }: ReportProps): JSX.Element {
  const { id, created_at, reporter, player, room, reason, sanctions, chat } = report;
  const summary = (
    <>
      <h3>
        <SnakeName badge={player} />{" "}
        {sanctions.map((kind) => (
          <span key={kind} class="tag pending">
            {t(`admin.audit.actions.${kind}`)}
          </span>
        ))}
      </h3>
      <p class="words">{reason}</p>
    </>
  );
  return (
    <>
      {summary}
      <p class="note">
        {t("admin.reports.by")} <bdi>{displayName({ name: reporter })}</bdi> ·{" "}
        {formatTime(created_at)}
        {room && <span class="code"> · {room}</span>}
      </p>
      {chat.length > 0 && <Evidence report={report} onChange={onChange} />}
      <div class="tools">
        {report.replay && <ReplayLink replayKey={report.replay} />}
        <SanctionButtons player={player} onDone={onChange} />
        <ConfirmButton
          action={t("admin.reports.close")}
          send={() => admin("DELETE", `reports/${id}`)}
          result={["close_report", displayName(player)]}
          onDone={onChange}
        >
          {summary}
        </ConfirmButton>
      </div>
    </>
  );
}

export function Reports(): JSX.Element {
  const [version, changed] = useVersion();
  const heads = [t("records.player"), t("chat.message"), t("chat.channel"), t("records.when"), ""];
  return (
    <>
      <Card title={t("admin.tabs.reports")}>
        <List<Report>
          path="reports"
          keyOf={({ id }) => id}
          version={version}
          empty={t("admin.reports.none")}
        >
          {(rows, classOf) => (
            <ul class="stack">
              {rows.map((report) => (
                <li key={report.id} class={`report ${classOf(report) ?? ""}`}>
                  <ReportCard report={report} onChange={changed} />
                </li>
              ))}
            </ul>
          )}
        </List>
      </Card>
      <Card title={t("admin.reports.chat")}>
        <List<ChatRow>
          path="messages"
          keyOf={({ id }) => id}
          version={version}
          reversed
          empty={t("chat.nothing")}
        >
          {(rows, classOf) => (
            <Table heads={heads}>
              {rows.map((row) => (
                <tr key={row.id} class={classOf(row)}>
                  <td>
                    <SnakeName badge={row.player} />
                  </td>
                  <td class="words">{row.text}</td>
                  <td>
                    {row.room ? <span class="code">{row.room}</span> : t("chat.channels.global")}{" "}
                    {row.team > 0 && <span class="tag">{t("admin.reports.team")}</span>}
                  </td>
                  <td>{formatTime(row.sent_at)}</td>
                  <td>
                    <DeleteMessage
                      id={row.id}
                      sender={row.player}
                      text={row.text}
                      onDone={changed}
                    />
                    <SanctionButtons player={row.player} onDone={changed} />
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </List>
      </Card>
    </>
  );
}
