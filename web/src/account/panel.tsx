// The account's sheet: the ways in for a guest, or else one's own profile and its settings.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Profile } from "../records/profile";
import type { Traveller } from "../session/travel";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { CopyField } from "../ui/copy-field";
import { takeFocus } from "../ui/focus";
import type { Account, Login } from "./login";
import { Manage } from "./manage";
import { WaysIn } from "./ways-in";

const PAGES = ["profile", "manage"] as const;

function RecoveryCode({ code, onKept }: { code: string; onKept(): void }): JSX.Element {
  return (
    <section class="stack recovery">
      <h3>{t("account.keep_code")}</h3>
      <p>{t("account.keep_code_about")}</p>
      <CopyField label={t("account.code")} value={code} about={t("account.shown_once")} />
      <button type="button" class="primary" ref={takeFocus} onClick={onKept}>
        {t("account.kept_code")}
      </button>
    </section>
  );
}

function Own({ login, account }: { login: Login; account: Account }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>("profile");
  return (
    <>
      <Choice<typeof page>
        legend={t("account.page")}
        bare
        options={PAGES}
        value={page}
        label={(option) => t(`account.pages.${option}`)}
        onChange={setPage}
      />
      {page === "profile" ? <Profile name={account.name} /> : <Manage {...{ login, account }} />}
    </>
  );
}

export function AccountPanel({ login, guest }: { login: Login; guest: Traveller }): JSX.Element {
  const { account, recoveryCode } = login;
  if (account && !recoveryCode) return <Own login={login} account={account} />;
  if (!recoveryCode) return <WaysIn login={login} guest={guest} />;
  // The account exists even if its login was lost, and its code cannot be shown again.
  return (
    <>
      <Refused refusal={account ? null : "cookie_not_kept"} />
      <RecoveryCode code={recoveryCode} onKept={() => login.forgetRecoveryCode()} />
    </>
  );
}
