// The mutes and bans in force, and those who have been disconnected for what they sent.
import { t } from "i18next";
import type { JSX } from "preact";
import type { SanctionDetails } from "../api/request";
import { displayName, formatNumber, formatTime } from "../i18n/format";
import { SanctionNote } from "../ui/answer";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { ConfirmButton } from "./confirm";
import { List } from "./list";
import { SanctionButtons } from "./sanction";
import { Table } from "./table";
import { Card, useVersion } from "./widgets";

interface Sanction extends SanctionDetails {
  id: string;
  kind: "mute" | "ban";
  name: string;
  address: string;
}

interface Offender {
  player: Target;
  offence: "flood" | "early_input";
  times: number;
  at: number;
}

function Lift({ sanction, onDone }: { sanction: Sanction; onDone(): void }): JSX.Element {
  const { id, kind, address } = sanction;
  return (
    <ConfirmButton
      action={t("admin.bans.lift")}
      send={() => admin("DELETE", `sanctions/${id}`)}
      result={[kind === "ban" ? "unban" : "unmute", displayName(sanction)]}
      onDone={onDone}
    >
      <h3>
        <bdi>{displayName(sanction)}</bdi> <small class="note">{address}</small>
      </h3>
      <p>
        {t(`admin.actions.${kind}`)} <SanctionNote details={sanction} />
      </p>
    </ConfirmButton>
  );
}

function Sanctions({ version, onChange }: { version: number; onChange(): void }): JSX.Element {
  const heads = [
    t("records.player"),
    t("admin.bans.kind"),
    t("admin.reason"),
    t("admin.bans.until"),
    "",
  ];
  return (
    <Card title={t("admin.bans.title")}>
      <p class="note">{t("admin.bans.about")}</p>
      <List<Sanction>
        path="sanctions"
        keyOf={({ id }) => id}
        version={version}
        empty={t("admin.bans.none")}
      >
        {(rows, classOf) => (
          <Table heads={heads}>
            {rows.map((row) => (
              <tr key={row.id} class={classOf(row)}>
                <td>
                  <bdi>{displayName(row)}</bdi> <small class="note">{row.address}</small>
                </td>
                <td>{t(`admin.actions.${row.kind}`)}</td>
                <td class="words">{row.reason}</td>
                <td>{row.until ? formatTime(row.until) : t("admin.lengths.ever")}</td>
                <td>
                  <Lift sanction={row} onDone={onChange} />
                </td>
              </tr>
            ))}
          </Table>
        )}
      </List>
    </Card>
  );
}

function Offenders({ onChange }: { onChange(): void }): JSX.Element {
  const heads = [
    t("records.player"),
    t("admin.bans.offence"),
    t("admin.bans.times"),
    t("records.when"),
    "",
  ];
  return (
    <Card title={t("admin.bans.offenders")}>
      <List<Offender>
        path="offenders"
        keyOf={({ player }) => player.person}
        empty={t("admin.bans.no_offenders")}
      >
        {(rows, classOf) => (
          <Table heads={heads}>
            {rows.map((row) => (
              <tr key={row.player.person} class={classOf(row)}>
                <td>
                  <SnakeName badge={row.player} /> <small class="note">{row.player.address}</small>
                </td>
                <td>{t(`admin.bans.offences.${row.offence}`)}</td>
                <td>{formatNumber(row.times)}</td>
                <td>{formatTime(row.at)}</td>
                <td>
                  <SanctionButtons player={row.player} onDone={onChange} />
                </td>
              </tr>
            ))}
          </Table>
        )}
      </List>
    </Card>
  );
}

export function Bans(): JSX.Element {
  const [version, changed] = useVersion();
  return (
    <>
      <Sanctions version={version} onChange={changed} />
      <Offenders onChange={changed} />
    </>
  );
}
