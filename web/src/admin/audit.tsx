// The log of what admins have done.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatTime } from "../i18n/format";
import { Pages } from "./list";
import type { AuditAction } from "./result";
import { Table } from "./table";
import { Card } from "./widgets";

interface Entry {
  at: number;
  /** Empty for the shell. */
  actor: string;
  /** Empty unless an API token was used. */
  token: string;
  action: AuditAction;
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
      <Pages<Entry> path="audit">
        {(rows, pager) => (
          <>
            {rows.length === 0 ? (
              <p class="note empty">{t("admin.audit.none")}</p>
            ) : (
              <Table heads={heads}>
                {rows.map(({ at, actor, token, action, subject, detail }, nth) => (
                  <tr key={nth}>
                    <td>{formatTime(at)}</td>
                    <td>
                      {actor ? <bdi>{actor}</bdi> : <i>{t("admin.audit.shell")}</i>}
                      {token && (
                        <small class="note words by-token">
                          {t("admin.audit.token", { name: token })}
                        </small>
                      )}
                    </td>
                    <td>{t(`admin.audit.actions.${action}`)}</td>
                    <td class="words">{subject}</td>
                    <td class="words">{detail}</td>
                  </tr>
                ))}
              </Table>
            )}
            {pager}
          </>
        )}
      </Pages>
    </Card>
  );
}
