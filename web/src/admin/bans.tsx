// The mutes and bans in force, and those who have been disconnected for what they sent.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Grounds } from "../ask";
import { shownName, shownNumber, shownTime } from "../text";
import { SnakeName } from "../ui/snake-name";
import { admin, type Target } from "./api";
import { Card, List, useActing } from "./parts";
import { SanctionButtons } from "./sanction";
import { Table } from "./table";

interface Sanction extends Grounds {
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

function Sanctions(): JSX.Element {
  const { version, act, refused } = useActing();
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
      {refused}
      <List<Sanction> path="sanctions" version={version} empty={t("admin.bans.none")}>
        {(rows) => (
          <Table heads={heads}>
            {rows.map(({ id, kind, name, address, reason, until }) => (
              <tr key={id}>
                <td>
                  <bdi>{shownName({ name })}</bdi> <small class="note">{address}</small>
                </td>
                <td>{t(`admin.deeds.${kind}`)}</td>
                <td class="words">{reason}</td>
                <td>{until ? shownTime(until) : t("admin.lengths.ever")}</td>
                <td>
                  <button type="button" onClick={() => act(admin("DELETE", `sanctions/${id}`))}>
                    {t("admin.bans.lift")}
                  </button>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </List>
    </Card>
  );
}

function Offenders(): JSX.Element {
  const heads = [
    t("records.player"),
    t("admin.bans.offence"),
    t("admin.bans.times"),
    t("records.when"),
    "",
  ];
  return (
    <Card title={t("admin.bans.offenders")}>
      <List<Offender> path="offenders" empty={t("admin.bans.no_offenders")}>
        {(rows) => (
          <Table heads={heads}>
            {rows.map(({ player, offence, times, at }) => (
              <tr key={player.person}>
                <td>
                  <SnakeName badge={player} /> <small class="note">{player.address}</small>
                </td>
                <td>{t(`admin.bans.offences.${offence}`)}</td>
                <td>{shownNumber(times)}</td>
                <td>{shownTime(at)}</td>
                <td>
                  <SanctionButtons player={player} />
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
  return (
    <>
      <Sanctions />
      <Offenders />
    </>
  );
}
