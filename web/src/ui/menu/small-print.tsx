// The host's rules and privacy text, and for an admin the way to the console.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Login } from "../../account/login";
import { Sheet } from "../sheet";

const TEXTS = ["rules", "privacy"] as const;

export function SmallPrint({ login }: { login: Login }): JSX.Element {
  const [opened, setOpened] = useState<(typeof TEXTS)[number] | null>(null);
  return (
    <footer class="small-print">
      {TEXTS.filter((name) => login.server[name]).map((name) => (
        <button key={name} type="button" class="link aside" onClick={() => setOpened(name)}>
          {t(`notice.${name}`)}
        </button>
      ))}
      {login.account?.admin && <a href="admin">{t("menu.console")}</a>}
      {opened && (
        <Sheet title={t(`notice.${opened}`)} onClose={() => setOpened(null)}>
          <p class="prose" dir="auto">
            {login.server[opened]}
          </p>
        </Sheet>
      )}
    </footer>
  );
}
