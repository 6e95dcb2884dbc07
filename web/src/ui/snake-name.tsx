// A snake's colour and name, marked if it is a bot's.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Profile } from "../core/events";
import { cssColour } from "../render/palette";
import { shownName } from "../text";

export function SnakeName({ profile }: { profile: Profile }): JSX.Element {
  return (
    <span class="snake-name" style={{ "--skin": cssColour(profile.hue) }}>
      <bdi>{shownName(profile)}</bdi>
      {profile.bot && <small>{t("snake.bot")}</small>}
    </span>
  );
}
