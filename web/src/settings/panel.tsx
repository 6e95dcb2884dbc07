// The form in which a player changes the settings.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Sounds } from "../sound/sounds";
import { OwnSoundList } from "./own-sound-list";
import { settings, useSettings } from "./settings";
import { QUALITIES } from "./values";
import "./panel.css";

type Flag = "reducedMotion" | "muted" | "showStats" | "showDebug";

function Switch({ flag, label }: { flag: Flag; label: string }): JSX.Element {
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={useSettings()[flag]}
        onChange={(event) => settings.change({ [flag]: event.currentTarget.checked })}
      />
    </label>
  );
}

export function SettingsPanel({ sounds }: { sounds: Sounds }): JSX.Element {
  const { quality, volume, muted } = useSettings();
  return (
    <div class="settings">
      <fieldset>
        <legend>{t("settings.quality")}</legend>
        <div class="qualities">
          {QUALITIES.map((level) => (
            <label key={level}>
              <input
                type="radio"
                name="quality"
                checked={level === quality}
                onChange={() => settings.change({ quality: level })}
              />
              {t(`settings.qualities.${level}`)}
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>{t("settings.display")}</legend>
        <Switch flag="reducedMotion" label={t("settings.reduced_motion")} />
        <Switch flag="showStats" label={t("settings.show_stats")} />
        <Switch flag="showDebug" label={t("settings.show_debug")} />
      </fieldset>
      <fieldset>
        <legend>{t("settings.sound")}</legend>
        <label class="setting">
          {t("settings.volume")}
          <input
            type="range"
            max={100}
            step={5}
            value={Math.round(volume * 100)}
            onInput={(event) =>
              settings.change({ volume: event.currentTarget.valueAsNumber / 100 })
            }
            onChange={() => sounds.play("spawn")}
          />
        </label>
        <Switch flag="muted" label={t("settings.mute")} />
      </fieldset>
      <OwnSoundList sounds={sounds} silent={muted || volume === 0} />
    </div>
  );
}
