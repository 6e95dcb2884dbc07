// A replay's buttons: play and pause, the kills, the speed and the camera.
import { t } from "i18next";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { displayName, formatNumber } from "../i18n/format";
import { Icon, IconButton } from "../ui/icons";
import { named } from "./names";
import { type Player, SPEEDS } from "./player";
import { Timeline } from "./timeline";

function KillButton({ player, direction }: { player: Player; direction: 1 | -1 }): JSX.Element {
  const way = direction > 0 ? "next" : "previous";
  const label = t(`replay.${way}_kill`);
  const key = direction > 0 ? "N" : "P";
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={`${label} (${key})`}
      aria-keyshortcuts={key}
      aria-disabled={!player.killToward(direction)}
      onClick={() => player.showKill(player.killToward(direction))}
    >
      <Icon name={way} />
    </button>
  );
}

/** Snakes come and go, so its list stands still while it is in use. */
function CameraChoice({ player }: { player: Player }): JSX.Element {
  const { view, subject, boards } = player;
  const [inUse, setInUse] = useState(false);
  const listed = useRef(boards.subjects);
  if (!inUse) listed.current = boards.subjects;
  const rows = (listed.current ?? [])
    .map(named)
    .sort(
      (one, other) => Number(one.bot) - Number(other.bot) || one.name.localeCompare(other.name),
    );
  const followed = rows.some((row) => row.subject === subject) ? subject : 0;
  const choose = (value: string): void => {
    setInUse(false);
    player.change(
      value === "free" || value === "field"
        ? { view: value }
        : { view: "follow", subject: Number(value) },
    );
  };
  return (
    <select
      class="camera"
      aria-label={t("replay.camera")}
      title={`${t("replay.camera")} (C)`}
      value={view === "follow" ? followed : view}
      onFocus={() => setInUse(true)}
      onPointerDown={() => setInUse(true)}
      onBlur={() => setInUse(false)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value={0}>{t("replay.views.director")}</option>
      <option value="free">{t("replay.views.free")}</option>
      <option value="field">{t("replay.views.field")}</option>
      <optgroup label={t("replay.views.snakes")}>
        {rows.map((row) => (
          <option key={row.subject} value={row.subject} translate={false}>
            {row.bot ? `${displayName(row)} (${t("snake.bot")})` : displayName(row)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

export function Controls({ player }: { player: Player }): JSX.Element {
  const { playing, speed } = player;
  return (
    <div class="panel replay-controls">
      <Timeline player={player} />
      <div class="transport" dir="ltr">
        <KillButton player={player} direction={-1} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={() => player.change({ playing: !playing })}
        />
        <KillButton player={player} direction={1} />
      </div>
      <select
        aria-label={t("replay.speed")}
        value={speed}
        onChange={(event) => player.change({ speed: Number(event.currentTarget.value) })}
      >
        {SPEEDS.map((one) => (
          <option key={one} value={one}>
            {`${formatNumber(one)}×`}
          </option>
        ))}
      </select>
      <CameraChoice player={player} />
    </div>
  );
}
