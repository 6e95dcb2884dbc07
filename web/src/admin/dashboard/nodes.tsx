// The nodes of a cluster, of which the dashboard shows one at a time.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatNumber } from "../../i18n/format";
import { Table } from "../table";
import { Card } from "../widgets";
import type { Figures } from "./feed";

export function Nodes({
  now,
  onChoose,
}: {
  now: Figures;
  onChoose(node: string): void;
}): JSX.Element {
  const heads = [
    t("admin.nodes.node"),
    t("friends.seats"),
    t("admin.tabs.rooms"),
    t("admin.nodes.release"),
  ];
  return (
    <Card title={t("admin.nodes.title")}>
      <Table heads={heads}>
        {now.nodes.map(({ node, people, rooms, release, draining }) => (
          <tr key={node} aria-current={node === now.node}>
            <td>
              <button type="button" class="link" onClick={() => onChoose(node)}>
                {node}
              </button>{" "}
              {draining && <span class="tag">{t("admin.nodes.draining")}</span>}
            </td>
            <td>{formatNumber(people)}</td>
            <td>{formatNumber(rooms)}</td>
            <td>{release}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
