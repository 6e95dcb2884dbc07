// The replays that the server keeps, and today's runs of the daily challenge.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DailyRun } from "../api/daily";
import type { ServerReplay } from "../api/replays";
import { WHITE } from "../core/palette";
import { formatNumber, formatTime } from "../i18n/format";
import { ReplayLink } from "../ui/replay-link";
import { SnakeName } from "../ui/snake-name";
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

interface ListProps {
  version: number;
  changed(): void;
}

function Name({ row: { kind, title } }: { row: Row }): JSX.Element {
  return (
    <>
      {t(`admin.replays.kinds.${kind}`)} <bdi class="words">{title}</bdi>
    </>
  );
}

function StoredReplays({ version, changed }: ListProps): JSX.Element {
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

function DailyRuns({ version, changed }: ListProps): JSX.Element {
  return (
    <Card title={t("daily.title")}>
      <List<{ key: string; run: DailyRun }>
        path="daily"
        keyOf={(row) => row.key}
        version={version}
        empty={t("daily.nobody")}
      >
        {(rows, classOf) => (
          <Table heads={[t("records.player"), t("daily.score"), ""]}>
            {rows.map((row) => {
              const name = <SnakeName badge={{ ...row.run, colour: WHITE }} />;
              return (
                <tr key={row.key} class={classOf(row)}>
                  <td>{name}</td>
                  <td>{formatNumber(row.run.score)}</td>
                  <td>
                    {row.run.replay && <ReplayLink replayKey={row.key} />}
                    <ConfirmButton
                      action={t("admin.reports.delete")}
                      send={() => admin("DELETE", `replays/${row.key}`)}
                      result={["delete_replay", row.key]}
                      onDone={changed}
                    >
                      <h3>{name}</h3>
                      <p class="note">{t("admin.replays.with_score")}</p>
                    </ConfirmButton>
                  </td>
                </tr>
              );
            })}
          </Table>
        )}
      </List>
    </Card>
  );
}

export function Replays(): JSX.Element {
  const [version, changed] = useVersion();
  return (
    <>
      <StoredReplays version={version} changed={changed} />
      <DailyRuns version={version} changed={changed} />
    </>
  );
}
