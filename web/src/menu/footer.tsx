// The way to another server, the host's rules and privacy text, and for an admin the console.

import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayUrl } from "../api/replays";
import { isFramed } from "../browser/frame";
import type { Login } from "../session/login";
import { lazy } from "../ui/lazy";
import { OwnTabLink } from "../ui/own-tab-link";
import { Sheet } from "../ui/sheet";

const Notice = lazy(async () => (await import("./notice")).Notice);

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
      {login.account?.admin && (
        <a href="admin" target={isFramed ? "_blank" : undefined}>
          {t("menu.console")}
        </a>
      )}
      <OwnTabLink />
      {opened && (
        <Sheet title={t(`notice.${opened}`)} onClose={() => setOpened(null)}>
          <Notice text={login.server[opened]} />
        </Sheet>
      )}
    </footer>
  );
}
