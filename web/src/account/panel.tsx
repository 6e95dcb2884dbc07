// The account's sheet: the login forms for a guest, or else one's own profile and its settings.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Profile } from "../records/profile";
import type { Account, Login } from "../session/login";
import type { NameAndSkin } from "../session/server-switch";
import { Refused } from "../ui/answer";
import { Choice } from "../ui/choice";
import { AuthForms } from "./auth-forms";
import { Manage } from "./manage";
import { RecoveryCode } from "./recovery-code";

const PAGES = ["profile", "manage"] as const;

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

export function AccountPanel({ login, guest }: { login: Login; guest: NameAndSkin }): JSX.Element {
  const { account, recoveryCode } = login;
  if (account && !recoveryCode) return <Own login={login} account={account} />;
  if (!recoveryCode) return <AuthForms login={login} guest={guest} />;
  // The account exists even if its login was lost, and its code cannot be shown again.
  return (
    <>
      <Refused refusal={account ? null : "cookie_not_kept"} />
      <RecoveryCode code={recoveryCode} onKept={() => login.forgetRecoveryCode()} />
    </>
  );
}
