// The log of what admins have done.
import { t } from "i18next";
import type { JSX } from "preact";
import type en from "../locales/en.json";
import { shownTime } from "../text";
import { Card, List } from "./parts";
import { Table } from "./table";

interface Entry {
  at: number;
  /** Empty for the shell. */
  actor: string;
  action: keyof typeof en.admin.audit.actions;
  subject: string;
  detail: string;
}

export function Audit(): JSX.Element {
  const heads = [
    t("records.when"),
    t("admin.audit.actor"),
    t("admin.audit.action"),
    t("admin.audit.subject"),
    t("admin.audit.detail"),
  ];
  return (
    <Card title={t("admin.tabs.audit")}>
      <List<Entry> path="audit" empty={t("admin.audit.none")}>
        {(rows) => (
          <Table heads={heads}>
            {rows.map(({ at, actor, action, subject, detail }, nth) => (
              <tr key={nth}>
                <td>{shownTime(at)}</td>
                <td>{actor ? <bdi>{actor}</bdi> : <i>{t("admin.audit.shell")}</i>}</td>
                <td>{t(`admin.audit.actions.${action}`)}</td>
                <td class="words">{subject}</td>
                <td class="words">{detail}</td>
              </tr>
            ))}
          </Table>
        )}
      </List>
    </Card>
  );
}
