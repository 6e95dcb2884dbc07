// A snake's colour and name, marked if it is a bot's.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Badge } from "../core/events";
import { cssColour } from "../render/palette";
import { shownName } from "../text";

export function SnakeName({ badge }: { badge: Badge }): JSX.Element {
  return (
    <span class="snake-name" style={{ "--skin": cssColour(badge.colour) }}>
      <bdi>{shownName(badge)}</bdi>
      {badge.bot && <small>{t("snake.bot")}</small>}
    </span>
  );
}
