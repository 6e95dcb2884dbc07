// What a host can do with one member: change their team or role, or kick them.
import { t } from "i18next";
import type { JSX } from "preact";
import { actOnMember, type MemberAction } from "../api/hosting";
import type { Seat } from "../api/rooms";
import type { Member, Seating } from "../core/events";
import { teamName } from "../i18n/modes";
import { Refused } from "../ui/answer";
import { ReportButton } from "../ui/report";
import { Sheet } from "../ui/sheet";
import { SnakeName } from "../ui/snake-name";
import { TeamMark } from "../ui/team-mark";
import { isAtLeast, useHostAction } from "./use-host-action";

export interface Viewer {
  seat: Seat;
  seating: Seating;
  /** How many teams the room has. */
  teams: number;
}

function outranks({ seating }: Viewer, member: Member): boolean {
  return !isAtLeast(member.role, seating.role);
}

function mayMove({ seating, teams }: Viewer, member: Member): boolean {
  return teams > 0 && !member.watching && isAtLeast(seating.role, "stand_in");
}

export function mayManage(viewer: Viewer, member: Member): boolean {
  return outranks(viewer, member) || mayMove(viewer, member);
}

interface Props {
  viewer: Viewer;
  member: Member;
  onClose(): void;
}

export function MemberSheet({ viewer, member, onClose }: Props): JSX.Element {
  const { seat, seating } = viewer;
  const { id } = member;
  const { ask, refusal } = useHostAction();
  const act = (action: MemberAction) => () => ask(() => actOnMember(seat, action), onClose);
  const teams = Array.from({ length: viewer.teams }, (_, index) => index + 1);
  const roleChange = member.role === "co_host" ? "remove_co_host" : "add_co_host";
  return (
    <Sheet title={t("room.manage")} onClose={onClose}>
      <div class="stack">
        <h3 class="subject">
          <SnakeName badge={member} />
        </h3>
        {mayMove(viewer, member) &&
          teams
            .filter((team) => team !== member.team)
            .map((team) => (
              <button
                key={team}
                type="button"
                class="with-mark"
                onClick={act({ action: "set_team", member: id, team })}
              >
                <TeamMark team={team} decorative />
                {t("room.move_to", { team: teamName(team) })}
              </button>
            ))}
        {seating.role === "owner" && outranks(viewer, member) && !member.bot && (
          <button type="button" onClick={act({ action: roleChange, member: id })}>
            {t(`room.${roleChange}`)}
          </button>
        )}
        {id !== seating.member && (
          <ReportButton player={member} whom={{ member: id }} room={seat.id} />
        )}
        {outranks(viewer, member) && (
          <>
            <button type="button" class="danger" onClick={act({ action: "kick", member: id })}>
              {t("room.kick")}
            </button>
            <p class="note">{t("room.kick_about")}</p>
          </>
        )}
        <Refused refusal={refusal} />
      </div>
    </Sheet>
  );
}
