// A snake's colour and name, marked if it is a bot's or an account's.
import type { JSX } from "preact";
import type { Badge } from "../core/events";
import { cssColour } from "../core/palette";
import { displayName, label } from "../i18n/format";
import { Icon } from "./icons";
import { TeamMark } from "./team-mark";

export function SnakeName({ badge }: { badge: Badge }): JSX.Element {
  return (
    <span class="snake-name" style={{ "--skin": cssColour(badge.colour) }}>
      {badge.team ? <TeamMark team={badge.team} /> : null}
      <bdi translate={false}>{displayName(badge)}</bdi>
      {badge.account && <Icon name="verified" label={label("snake.account")} />}
      {badge.bot && <small>{label("snake.bot")}</small>}
    </span>
  );
}
