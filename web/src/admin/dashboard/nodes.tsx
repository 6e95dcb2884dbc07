// The nodes of a cluster, of which the dashboard shows one at a time.
import { t } from "i18next";
import type { JSX } from "preact";
import { shownNumber } from "../../text";
import { Card } from "../parts";
import { Table } from "../table";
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
            <td>{shownNumber(people)}</td>
            <td>{shownNumber(rooms)}</td>
            <td>{release}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
