// The choice of a mode, with a line about the chosen one.
import { MODES } from "@wasm/constants";
import { t } from "i18next";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { ModeKey } from "../core/events";
import { modeText } from "../i18n/modes";
import { Icon, type IconName } from "./icons";

const ICONS: Record<string, IconName | undefined> = {
  free: "arena",
  teams: "shapes",
  royale: "crown",
  hill: "flag",
};

export function ModeIcon({ mode }: { mode: string }): JSX.Element {
  return <Icon name={ICONS[mode] ?? "dice"} />;
}

interface Props {
  mode: ModeKey;
  onChange(mode: ModeKey): void;
}

export function ModePicker({ mode, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="mode-picker">
      <div role="radiogroup" aria-label={t("menu.mode")} aria-describedby={id}>
        {MODES.map(({ key }) => (
          <label key={key}>
            <input type="radio" name={id} checked={key === mode} onChange={() => onChange(key)} />
            <ModeIcon mode={key} />
            {modeText(key, "title")}
          </label>
        ))}
      </div>
      <p id={id}>{modeText(mode, "about")}</p>
    </div>
  );
}
