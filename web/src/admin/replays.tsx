// The replays that the server keeps.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ServerReplay } from "../api/replays";
import { formatTime } from "../i18n/format";
import { ReplayLink } from "../ui/replay-link";
import { admin } from "./api";
import { ConfirmButton } from "./confirm";
import { List } from "./list";
import { Table } from "./table";
import { Card, Search, useVersion } from "./widgets";

interface Row {
  key: string;
  kind: ServerReplay["kind"];
  title: string;
  recorded_at: number;
  bytes: number;
}

function Name({ row: { kind, title } }: { row: Row }): JSX.Element {
  return (
    <>
      {t(`admin.replays.kinds.${kind}`)} <bdi class="words">{title}</bdi>
    </>
  );
}

export function Replays(): JSX.Element {
  const [version, changed] = useVersion();
  const [search, setSearch] = useState("");
  const key = search.match(/[?&]replay=(\w*)/)?.[1] ?? search.trim();
  const heads = [t("admin.replays.replay"), t("records.when"), t("admin.replays.size"), ""];
  return (
    <Card
      title={t("admin.tabs.replays")}
      tools={<Search label={t("admin.replays.find")} value={search} onInput={setSearch} />}
    >
      <List<Row>
        path="replays"
        query={{ key }}
        keyOf={(row) => row.key}
        version={version}
        empty={t(key ? "admin.no_match" : "admin.replays.none")}
      >
        {(rows, classOf) => (
          <Table heads={heads}>
            {rows.map((row) => (
              <tr key={row.key} class={classOf(row)}>
                <td>
                  <Name row={row} />
                </td>
                <td>{formatTime(row.recorded_at)}</td>
                <td>{t("admin.replays.kilobytes", { size: Math.ceil(row.bytes / 1000) })}</td>
                <td>
                  <ReplayLink replayKey={row.key} />
                  <ConfirmButton
                    action={t("admin.reports.delete")}
                    send={() => admin("DELETE", `replays/${row.key}`)}
                    result={["delete_replay", row.key]}
                    onDone={changed}
                  >
                    <h3>
                      <Name row={row} />
                    </h3>
                    <p>{formatTime(row.recorded_at)}</p>
                    {row.kind === "daily" && <p class="note">{t("admin.replays.with_score")}</p>}
                  </ConfirmButton>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </List>
    </Card>
  );
}
