// The server's settings, as a form made from its own table of them.
import { t } from "i18next";
import type { JSX } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import { detailsOf, type Refusal, type SettingFault } from "../../api/request";
import { Refused, useLastAnswer } from "../../ui/answer";
import { useSingleAction } from "../../ui/single-action";
import { admin } from "../api";
import { ConfirmSheet } from "../confirm";
import { useDrafts } from "../drafts";
import { ShowResult } from "../result";
import { Card, Search, useVersion } from "../widgets";
import { Row } from "./row";
import { describeFault, helpFor, nameOf, type Setting, savedText, textToSend } from "./setting";

interface Table {
  rows: Setting[];
  ignored: { key: string; fault: SettingFault }[];
}

const GROUPS = [
  "site",
  "access",
  "notices",
  "chat",
  "room",
  "events",
  "arena",
  "limits",
  "keep",
  "server",
] as const;

function groupOf({ key }: Setting): (typeof GROUPS)[number] {
  if (key.startsWith("blocked_words")) return "chat";
  return GROUPS.find((group) => key.startsWith(`${group}.`)) ?? "server";
}

function matches(setting: Setting, search: string): boolean {
  const text = `${setting.key} ${nameOf(setting.key)} ${helpFor(setting)}`;
  return text.toLowerCase().includes(search.trim().toLowerCase());
}

/** Empties a secret, or with null undoes an edit. */
interface Removal {
  key: string;
  value: "" | null;
}

export function Settings(): JSX.Element {
  const [version, changed] = useVersion();
  const { answer: table, refusal: unread } = useLastAnswer(
    useCallback(() => admin<Table>("GET", "settings"), []),
    undefined,
    version,
  );
  const drafts = useDrafts("settings");
  const searches = useDrafts("search");
  const showResult = useContext(ShowResult);
  const { busy, run } = useSingleAction();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [removal, setRemoval] = useState<Removal | null>(null);
  const { rows = [], ignored = [] } = table ?? {};
  const edits = rows.flatMap((setting) => {
    const typed = drafts.get(setting.key);
    return typed === undefined ? [] : [{ setting, typed }];
  });
  // The save bar comes, or grows by a refusal, over what may be the field in hand.
  useEffect(() => {
    document.querySelector(".changed :focus")?.scrollIntoView({ block: "nearest" });
  }, [edits.length, refusal]);
  if (!table) {
    return unread ? <Refused refusal={unread} /> : <p class="note empty">{t("boot.waiting")}</p>;
  }

  const fault = refusal === "setting_invalid" ? detailsOf(refusal)?.fault : undefined;
  const type = (setting: Setting, text: string): void => {
    drafts.set(setting.key, text === savedText(setting) ? undefined : text);
    setRefusal(null);
  };
  const discard = (): void => {
    for (const { setting } of edits) drafts.set(setting.key, undefined);
    setRefusal(null);
  };
  /** Whether it was taken. */
  const patch = async (body: object): Promise<boolean> => {
    setRefusal(null);
    const answer = await admin("PATCH", "settings", body);
    if (typeof answer === "string") setRefusal(answer);
    changed();
    return typeof answer !== "string";
  };
  const save = (event: Event): void => {
    event.preventDefault();
    if (edits.length === 0) return;
    run(async () => {
      const texts = edits.map(({ setting, typed }) => [setting.key, textToSend(setting, typed)]);
      if (!(await patch(Object.fromEntries(texts)))) return;
      for (const { setting, typed } of edits) drafts.sent(setting.key, typed);
      showResult("set", edits.map(({ setting }) => nameOf(setting.key)).join(" · "));
    });
  };
  const remove = async ({ key, value }: Removal): Promise<null> => {
    if (await patch({ [key]: value })) showResult(value === null ? "unset" : "set", nameOf(key));
    return null;
  };
  const search = searches.get("settings") ?? "";
  const found = rows.filter((setting) => matches(setting, search));

  return (
    <>
      <Search
        label={t("admin.settings.search")}
        value={search}
        onInput={(text) => searches.set("settings", text)}
      />
      <form class="stack loose" onSubmit={save}>
        {ignored.map(({ key, fault: cause }) => (
          <p key={key} class="refusal">
            {t("admin.settings.ignored", { why: describeFault(cause, rows) })}{" "}
            <button
              type="button"
              class="link aside"
              onClick={() => setRemoval({ key, value: null })}
            >
              {t("admin.settings.unset")}
            </button>
          </p>
        ))}
        {found.length === 0 && <p class="note empty">{t("admin.no_match")}</p>}
        {GROUPS.map((group) => {
          const shown = found.filter((setting) => groupOf(setting) === group);
          return (
            shown.length > 0 && (
              <Card key={group} title={t(`admin.settings.groups.${group}`)}>
                <ul>
                  {shown.map((setting) => (
                    <Row
                      key={setting.key}
                      setting={setting}
                      typed={drafts.get(setting.key)}
                      refused={setting.key === fault?.key || setting.key === fault?.other_key}
                      onType={(text) => type(setting, text)}
                      onRemove={(value) => setRemoval({ key: setting.key, value })}
                    />
                  ))}
                </ul>
              </Card>
            )
          );
        })}
        <div class="save-bar">
          {fault ? (
            <p class="hint refusal" role="alert">
              {describeFault(fault, rows)}
            </p>
          ) : (
            <Refused refusal={refusal ?? unread} />
          )}
          {(edits.length > 0 || refusal) && (
            <div class="tools">
              <button type="button" onClick={discard}>
                {t("admin.settings.discard")}
              </button>
              {edits.length > 0 && (
                <button type="submit" class="primary" aria-disabled={busy}>
                  {t("admin.settings.save", { count: edits.length })}
                </button>
              )}
            </div>
          )}
        </div>
      </form>
      {removal && (
        <ConfirmSheet
          action={t(removal.value === null ? "admin.settings.unset" : "admin.settings.clear")}
          send={() => remove(removal)}
          onClose={() => setRemoval(null)}
        >
          <h3>{nameOf(removal.key)}</h3>
        </ConfirmSheet>
      )}
    </>
  );
}
