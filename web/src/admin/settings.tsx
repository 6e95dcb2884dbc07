// The server's settings, as a form made from its own table of them.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Answered } from "../ui/answer";
import { admin } from "./api";
import { Card, useActing } from "./parts";

interface Setting {
  key: string;
  kind: "number" | "choice" | "prose" | "secret" | "text";
  min?: number;
  max?: number;
  choices?: string[];
  default: string;
  value: string;
  /** Only if it differs. */
  after_restart?: string;
  layer: "default" | "file" | "admin" | "environment" | "flag";
  place: string;
  edited: boolean;
  fixed: boolean;
  needs_restart: boolean;
}

interface Table {
  rows: Setting[];
  ignored: { key: string; why: string }[];
}

const GROUPS = ["access", "notices", "chat", "room", "arena", "limits", "keep", "server"] as const;

function groupOf({ key }: Setting): (typeof GROUPS)[number] {
  if (key.startsWith("blocked_words")) return "chat";
  return GROUPS.find((group) => key.startsWith(`${group}.`)) ?? "server";
}

function helpFor({ key }: Setting): string {
  return t(`admin.settings.help.${key as "host"}`);
}

/** A secret is never sent, so its field starts empty. */
function savedText({ kind, value, after_restart = value }: Setting): string {
  return kind === "secret" ? "" : after_restart;
}

interface RowProps {
  setting: Setting;
  typed: string | undefined;
  onType(text: string): void;
  /** Saves a value at once. Null undoes the edit. */
  onSave(value: string | null): void;
}

function Control({ setting, typed, onType }: RowProps): JSX.Element {
  const { key, kind, choices, fixed } = setting;
  const shared = {
    id: key,
    value: typed ?? savedText(setting),
    disabled: fixed,
    onInput: (event: Event) => onType((event.currentTarget as HTMLInputElement).value),
  };
  if (kind === "prose") return <textarea {...shared} rows={3} dir="auto" />;
  if (kind === "secret") {
    const placeholder = t(
      setting.value ? "admin.settings.secret_set" : "admin.settings.secret_unset",
    );
    return <input {...shared} placeholder={placeholder} autocomplete="off" />;
  }
  if (!choices)
    return <input {...shared} dir="ltr" inputMode={kind === "number" ? "decimal" : "text"} />;
  return (
    <select {...shared}>
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

function Row(props: RowProps): JSX.Element {
  const { setting, typed, onSave } = props;
  const { key, kind, min, max, value, layer, place, after_restart } = setting;
  return (
    <li class={typed === undefined ? "setting" : "setting changed"}>
      <div>
        <label for={key} class="literal">
          {key}
        </label>
        <p class="note">
          {helpFor(setting)} {kind === "number" && t("admin.settings.range", { min, max })}
        </p>
        <p class="facts">
          <span class={`tag ${layer}`}>{t(`admin.settings.layers.${layer}`, { place })}</span>
          {typed !== undefined && <span class="tag pending">{t("admin.settings.unsaved")}</span>}
          {setting.fixed && <span class="tag">{t("admin.settings.fixed")}</span>}
          {setting.needs_restart && <span class="tag">{t("admin.settings.restart")}</span>}
          {after_restart !== undefined && (
            <span class="tag pending">{t("admin.settings.pending", { value })}</span>
          )}
          {kind === "secret" && value && !setting.fixed && (
            <button type="button" class="link aside" onClick={() => onSave("")}>
              {t("admin.settings.clear")}
            </button>
          )}
          {setting.edited && (
            <button type="button" class="link aside" onClick={() => onSave(null)}>
              {t("admin.settings.unset")}
            </button>
          )}
        </p>
      </div>
      <Control {...props} />
    </li>
  );
}

export function Settings(): JSX.Element {
  const { version, act, refused } = useActing();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [search, setSearch] = useState("");
  const count = Object.keys(typed).length;
  // The save bar comes, or grows by a refusal, over what may be the field in hand.
  useEffect(() => {
    document.querySelector(".changed :focus")?.scrollIntoView({ block: "nearest" });
  }, [count, version]);

  const type = (setting: Setting, text: string): void => {
    const { [setting.key]: _, ...others } = typed;
    setTyped(text === savedText(setting) ? others : { ...others, [setting.key]: text });
  };
  const saveOne = (key: string, value: string | null): Promise<void> =>
    act(admin("PATCH", "settings", { [key]: value }));
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const request = admin("PATCH", "settings", typed);
    await act(request);
    if (typeof (await request) !== "string") setTyped({});
  };
  const found = (setting: Setting): boolean =>
    `${setting.key} ${helpFor(setting)}`.toLowerCase().includes(search.trim().toLowerCase());

  const form = ({ rows, ignored }: Table): JSX.Element => (
    <form class="stack loose" onSubmit={save}>
      {ignored.map(({ key, why }) => (
        <p key={key} class="refusal">
          {t("admin.settings.ignored", { why })}{" "}
          <button type="button" class="link aside" onClick={() => saveOne(key, null)}>
            {t("admin.settings.unset")}
          </button>
        </p>
      ))}
      {GROUPS.map((group) => {
        const shown = rows.filter((setting) => groupOf(setting) === group && found(setting));
        return (
          shown.length > 0 && (
            <Card key={group} title={t(`admin.settings.groups.${group}`)}>
              <ul>
                {shown.map((setting) => (
                  <Row
                    key={setting.key}
                    setting={setting}
                    typed={typed[setting.key]}
                    onType={(text) => type(setting, text)}
                    onSave={(value) => saveOne(setting.key, value)}
                  />
                ))}
              </ul>
            </Card>
          )
        );
      })}
      <div class="save-bar">
        {refused}
        {count > 0 && (
          <div class="tools">
            <button type="button" onClick={() => setTyped({})}>
              {t("admin.settings.discard")}
            </button>
            <button type="submit" class="primary">
              {t("admin.settings.save", { count })}
            </button>
          </div>
        )}
      </div>
    </form>
  );
  return (
    <>
      <input
        type="search"
        aria-label={t("admin.settings.search")}
        placeholder={t("admin.settings.search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Answered ask={useCallback(() => admin<Table>("GET", "settings"), [version])}>
        {form}
      </Answered>
    </>
  );
}
