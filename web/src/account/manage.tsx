// What the owner of an account can change, take along, or end.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi, type Refusal } from "../api/request";
import { download } from "../browser/download";
import type { Account, Login } from "../session/login";
import { Refused } from "../ui/answer";
import { Form } from "../ui/form";
import { NewPassword, Password } from "./auth-forms";

/** Keeps one open at a time. The `name` attribute would, but it needs Safari 17.2. */
function closeOtherSections({ currentTarget }: JSX.TargetedEvent<HTMLElement>): void {
  for (const section of document.querySelectorAll<HTMLDetailsElement>("details.collapsible")) {
    if (section !== currentTarget.parentElement) section.open = false;
  }
}

export function Collapsible({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="collapsible">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button. */}
      <summary onClick={closeOtherSections}>{title}</summary>
      {children}
    </details>
  );
}

function ChangePassword({ login }: { login: Login }): JSX.Element {
  const [changed, setChanged] = useState(false);
  const send = async (typed: Record<string, string>): Promise<Refusal | null> => {
    const refusal = await login.changePassword(typed);
    setChanged(refusal === null);
    return refusal;
  };
  if (changed)
    return (
      <p class="note" aria-live="polite">
        {t("account.password_changed")}
      </p>
    );
  return (
    <Form action={t("account.change_password")} send={send}>
      <Password label={t("account.old_password")} />
      <NewPassword name="new_password" label={t("account.new_password")} />
    </Form>
  );
}

/** A plain link would save the server's refusal as the file. */
async function downloadExport(): Promise<Refusal | null> {
  const answer = await callApi("GET", "me/export");
  if (typeof answer === "string") return answer;
  download(new Blob([JSON.stringify(answer)], { type: "application/json" }), "coil-account.json");
  return null;
}

export function Manage({ login, account }: { login: Login; account: Account }): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [wanted, setWanted] = useState<boolean | null>(null);
  const hide = async (event: JSX.TargetedEvent<HTMLInputElement>): Promise<void> => {
    const hides_status = event.currentTarget.checked;
    setWanted(hides_status);
    setRefusal(await login.change({ hides_status }));
    setWanted(null);
  };
  return (
    <div class="stack">
      <label class="check">
        <input type="checkbox" checked={wanted ?? account.hides_status} onChange={hide} />
        {t("account.hide_status")}
      </label>
      <div class="row even">
        <button type="button" onClick={() => login.logOut(false).then(setRefusal)}>
          {t("account.log_out")}
        </button>
        <button type="button" onClick={() => login.logOut(true).then(setRefusal)}>
          {t("account.log_out_everywhere")}
        </button>
      </div>
      <Refused refusal={refusal} />
      <Collapsible title={t("account.password")}>
        <ChangePassword login={login} />
      </Collapsible>
      <Collapsible title={t("account.code")}>
        <Form action={t("account.new_code")} send={(typed) => login.replaceRecoveryCode(typed)}>
          <p class="note">
            {account.has_recovery_code ? t("account.new_code_about") : t("account.no_code")}
          </p>
          <Password />
        </Form>
      </Collapsible>
      <Collapsible title={t("account.data")}>
        <Form action={t("account.export")} send={downloadExport}>
          <p class="note">{t("account.data_about")}</p>
        </Form>
      </Collapsible>
      <Collapsible title={t("account.deletion")}>
        <Form danger action={t("account.delete")} send={(typed) => login.deleteAccount(typed)}>
          <p class="note">{t("account.delete_about")}</p>
          <Password />
        </Form>
      </Collapsible>
    </div>
  );
}
