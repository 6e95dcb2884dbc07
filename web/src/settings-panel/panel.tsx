// The form in which a player changes the settings.
import { t } from "i18next";
import type { JSX } from "preact";
import { settings, useSettings } from "../settings/settings";
import { QUALITIES, type Settings } from "../settings/values";
import type { Sounds } from "../sound/sounds";
import { Choice } from "../ui/choice";
import { LanguagePicker } from "../ui/language-picker";
import { OwnSoundList } from "./own-sound-list";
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
      <LanguagePicker />
      <Choice<Settings["quality"]>
        legend={t("settings.quality")}
        options={QUALITIES}
        value={quality}
        label={(level) => t(`settings.qualities.${level}`)}
        onChange={(level) => settings.change({ quality: level })}
      />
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
