// The console's frame and tabs. The address holds the tab, so that Back and reloading keep it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { RecoveryCode } from "../account/recovery-code";
import type { Login } from "../session/login";
import { useFocusKept } from "../ui/focus";
import { LanguagePicker } from "../ui/language-picker";
import { Logo } from "../ui/logo";
import { dropRepeatedClicks } from "../ui/single-action";
import { Audit } from "./audit";
import { Bans } from "./bans";
import { Dashboard } from "./dashboard/dashboard";
import { Drafts, DraftsContext } from "./drafts";
import { Replays } from "./replays";
import { Reports } from "./reports";
import { Results } from "./result";
import { Rooms } from "./rooms";
import { Settings } from "./settings/settings";
import { Tokens } from "./tokens";
import { OnNewRecoveryCode } from "./users/user";
import { Users } from "./users/users";

const TABS = {
  dashboard: Dashboard,
  rooms: Rooms,
  users: Users,
  reports: Reports,
  replays: Replays,
  bans: Bans,
  settings: Settings,
  tokens: Tokens,
  audit: Audit,
};
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function Console({ login, name }: { login: Login; name: string }): JSX.Element {
  const current = NAMES.find((tab) => location.hash === `#${tab}`) ?? "dashboard";
  // Not least, this takes a used set-up link out of the address.
  if (location.hash !== `#${current}`) history.replaceState(null, "", `#${current}`);
  const Tab: (props: { ownId: string }) => JSX.Element = TABS[current];
  const ownId = login.account?.id ?? "";
  const drafts = useMemo(() => new Drafts(ownId), [ownId]);
  const logOut = async (): Promise<void> => {
    if ((await login.logOut(false)) === null) drafts.clear();
  };
  const main = useRef<HTMLElement>(null);
  useFocusKept(main);
  return (
    <div class="console" onClickCapture={dropRepeatedClicks}>
      <header>
        <a class="home" href="./" title={t("admin.to_game")} aria-label={t("admin.to_game")}>
          <Logo />
        </a>
        <nav aria-label={t("admin.title")}>
          {NAMES.map((tab) => (
            <a key={tab} href={`#${tab}`} aria-current={tab === current && "page"}>
              {t(`admin.tabs.${tab}`)}
            </a>
          ))}
        </nav>
        <bdi class="note">{name}</bdi>
        <LanguagePicker round />
        <button type="button" onClick={logOut}>
          {t("account.log_out")}
        </button>
      </header>
      <main ref={main}>
        <h1 class="sr-only">{t(`admin.tabs.${current}`)}</h1>
        {login.recoveryCode && (
          <div class="box">
            <RecoveryCode code={login.recoveryCode} onKept={() => login.forgetRecoveryCode()} />
          </div>
        )}
        <DraftsContext.Provider value={drafts}>
          <OnNewRecoveryCode.Provider value={() => login.forgetRecoveryCode()}>
            <Results key={current}>
              <Tab ownId={ownId} />
            </Results>
          </OnNewRecoveryCode.Provider>
        </DraftsContext.Provider>
      </main>
    </div>
  );
}
