// The host's rules and privacy text, and for an admin the way to the console.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Login } from "../session/login";
import { Sheet } from "../ui/sheet";

const TEXTS = ["rules", "privacy"] as const;

export function MenuFooter({ login }: { login: Login }): JSX.Element {
  const [opened, setOpened] = useState<(typeof TEXTS)[number] | null>(null);
  return (
    <footer class="menu-footer">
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
