// One setting in the form: its name, its help, where its value comes from, and its field.
import i18next, { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { LogoField } from "./logo-field";
import { formatValue, helpFor, isLine, LOGO, nameOf, type Setting, savedText } from "./setting";

interface RowProps {
  setting: Setting;
  typed: string | undefined;
  refused: boolean;
  onType(text: string): void;
  /** Empties a secret, or with null undoes the edit. */
  onRemove(value: "" | null): void;
}

function Control({ setting, typed, refused, onType }: RowProps): JSX.Element {
  const { key, kind, choices, fixed } = setting;
  if (key === LOGO) return <LogoField {...{ setting, typed, onType }} />;
  const shared = {
    id: key,
    value: typed ?? savedText(setting),
    disabled: fixed,
    "aria-invalid": refused,
    onInput: (event: Event) => onType((event.currentTarget as HTMLInputElement).value),
  };
  if (kind === "prose") return <textarea {...shared} rows={3} dir="auto" />;
  if (kind === "secret") {
    const placeholder = t(
      setting.value ? "admin.settings.secret_set" : "admin.settings.secret_unset",
    );
    return <input {...shared} placeholder={placeholder} autocomplete="off" />;
  }
  if (isLine(setting)) return <input {...shared} dir="auto" />;
  if (!choices)
    return <input {...shared} dir="ltr" inputMode={kind === "number" ? "decimal" : "text"} />;
  return (
    <select {...shared}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {formatValue(setting, choice)}
        </option>
      ))}
    </select>
  );
}

/** A long key may wrap after a point or an underscore. */
function breakable(key: string): ComponentChildren {
  return key.match(/[^._]+[._]?/g)?.map((part, nth) => [part, <wbr key={nth} />]);
}

export function Row(props: RowProps): JSX.Element {
  const { setting, typed, onRemove } = props;
  const { key, kind, min, max, value, layer, place, after_restart } = setting;
  return (
    <li class={typed === undefined ? "setting" : "setting changed"}>
      <div>
        <label for={key}>{nameOf(key)}</label> <code class="literal">{breakable(key)}</code>
        <p class="note">
          <span dir={i18next.exists(`admin.settings.help.${key}`) ? undefined : "ltr"}>
            {helpFor(setting)}
          </span>{" "}
          {kind === "number" && t("admin.settings.range", { min, max })}
        </p>
        <p class="facts">
          <span class={`tag ${layer}`}>{t(`admin.settings.layers.${layer}`, { place })}</span>
          {typed !== undefined && <span class="tag pending">{t("admin.settings.unsaved")}</span>}
          {setting.fixed && <span class="tag">{t("admin.settings.fixed")}</span>}
          {setting.needs_restart && <span class="tag">{t("admin.settings.restart")}</span>}
          {after_restart !== undefined && (
            <span class="tag pending">
              {t("admin.settings.pending", { value: formatValue(setting, value) })}
            </span>
          )}
          {kind === "secret" && value && !setting.fixed && (
            <button type="button" class="link aside" onClick={() => onRemove("")}>
              {t("admin.settings.clear")}
            </button>
          )}
          {setting.edited && (
            <button type="button" class="link aside" onClick={() => onRemove(null)}>
              {t("admin.settings.unset")}
            </button>
          )}
        </p>
      </div>
      <Control {...props} />
    </li>
  );
}
