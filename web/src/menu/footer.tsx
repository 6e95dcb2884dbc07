// The way to another server, the host's rules and privacy text, and for an admin the console.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayUrl } from "../api/replays";
import type { Login } from "../session/login";
import { Sheet } from "../ui/sheet";

const TEXTS = ["rules", "privacy"] as const;

interface Props {
  login: Login;
  onOtherServer(): void;
}

export function MenuFooter({ login, onOtherServer }: Props): JSX.Element {
  const [opened, setOpened] = useState<(typeof TEXTS)[number] | null>(null);
  return (
    <footer class="menu-footer">
      <button type="button" class="link aside" onClick={onOtherServer}>
        {t("menu.server")}
      </button>
      <a href={replayUrl()}>{t("replay.title")}</a>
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
