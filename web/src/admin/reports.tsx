// The queue of players' reports, and the chat of all channels.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Message } from "../chat/chat";
import { shownName, shownTime } from "../text";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { type Acting, Card, List, useActing } from "./parts";
import { SanctionButtons } from "./sanction";
import { Table } from "./table";

interface Report {
  id: string;
  created_at: number;
  reporter: string;
  player: Target;
  room: string;
  reason: string;
  chat: Message[];
}

interface Said {
  id: number;
  room: string;
  player: Target;
  text: string;
  sent_at: number;
}

function DeleteMessage({ id, act }: { id: number } & Pick<Acting, "act">): JSX.Element {
  return (
    <button type="button" onClick={() => act(admin("DELETE", `messages/${id}`))}>
      {t("admin.reports.delete")}
    </button>
  );
}

function OneReport({ report, act }: { report: Report } & Pick<Acting, "act">): JSX.Element {
  const { id, created_at, reporter, player, room, reason, chat } = report;
  return (
    <li class="report">
      <h3>
        <SnakeName badge={player} />
      </h3>
      <p class="words">{reason}</p>
      <p class="note">
        {t("admin.reports.by")} <bdi>{shownName({ name: reporter })}</bdi> · {shownTime(created_at)}
        {room && <span class="code"> · {room}</span>}
      </p>
      {chat.length > 0 && (
        <ol class="evidence">
          {chat.map((message) => (
            <li key={message.id} aria-current={message.sender === player.person}>
              <SnakeName badge={message} /> <bdi class="words">{message.text}</bdi>
              {message.sender === player.person && <DeleteMessage id={message.id} act={act} />}
            </li>
          ))}
        </ol>
      )}
      <div class="tools">
        <SanctionButtons player={player} />
        <button type="button" onClick={() => act(admin("DELETE", `reports/${id}`))}>
          {t("admin.reports.close")}
        </button>
      </div>
    </li>
  );
}

export function Reports(): JSX.Element {
  const { version, act, refused } = useActing();
  const heads = [t("records.player"), t("chat.message"), t("chat.channel"), t("records.when"), ""];
  return (
    <>
      {refused}
      <Card title={t("admin.tabs.reports")}>
        <List<Report> path="reports" version={version} empty={t("admin.reports.none")}>
          {(rows) => (
            <ul class="stack">
              {rows.map((report) => (
                <OneReport key={report.id} report={report} act={act} />
              ))}
            </ul>
          )}
        </List>
      </Card>
      <Card title={t("admin.reports.chat")}>
        <List<Said> path="messages" version={version} empty={t("chat.nothing")}>
          {(rows) => (
            <Table heads={heads}>
              {[...rows].reverse().map(({ id, room, player, text, sent_at }) => (
                <tr key={id}>
                  <td>
                    <SnakeName badge={player} />
                  </td>
                  <td class="words">{text}</td>
                  <td>{room ? <span class="code">{room}</span> : t("chat.channels.global")}</td>
                  <td>{shownTime(sent_at)}</td>
                  <td>
                    <DeleteMessage id={id} act={act} />
                    <SanctionButtons player={player} />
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
