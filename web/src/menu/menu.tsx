// The first screen: a name, Play, and the way to everything else.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AccountPanel } from "../account/panel";
import { ChatButton, ScreenReaderLines } from "../chat/lines";
import { ChatPanel } from "../chat/panel";
import { Leaderboards } from "../records/leaderboards";
import type { Session } from "../session/session";
import type { SkinChoice } from "../session/skin-choice";
import { SettingsPanel } from "../settings-panel/panel";
import { SkinEditor } from "../skins/editor";
import type { Sounds } from "../sound/sounds";
import { Refused } from "../ui/answer";
import { FullscreenButton } from "../ui/fullscreen-button";
import { IconButton, Tile } from "../ui/icons";
import { LanguagePicker } from "../ui/language-picker";
import { Logo } from "../ui/logo";
import { Sheet } from "../ui/sheet";
import { Entry } from "./entry";
import { MenuFooter } from "./footer";
import { Friends } from "./friends";
import { OtherServer } from "./other-server";
import { SoloModes } from "./solo-modes";

const SHEETS = ["skin", "friends", "ranks", "account", "settings", "server"] as const;

function Invitation({ session, code }: { session: Session; code: string }): JSX.Element {
  return (
    <section class="invitation">
      <p>
        {t("room.invited")} <b class="code">{code}</b>
      </p>
      <IconButton icon="close" label={t("room.decline")} onClick={() => session.decline()} />
    </section>
  );
}

function SkinPanel({ choice }: { choice: SkinChoice }): JSX.Element {
  return (
    <>
      <Refused refusal={choice.refusal} />
      <SkinEditor skin={choice.skin} onChange={(skin) => choice.choose(skin)} />
    </>
  );
}

export function Menu({ session, sounds }: { session: Session; sounds: Sounds }): JSX.Element {
  const { identity, invitation, login } = session;
  const { chat } = session.serverEvents;
  const [chatting, setChatting] = useState(false);
  const chats = login.account !== null && login.mayChat && login.server.admitted;
  const [sheet, setSheet] = useState<(typeof SHEETS)[number] | null>(null);
  const close = (): void => setSheet(null);
  return (
    <div class={sheet ? "screen menu covered" : "screen menu"}>
      <header>
        <h1>
          <Logo />
        </h1>
        {invitation ? (
          <Invitation session={session} code={invitation} />
        ) : (
          <p class="tagline">{t("menu.tagline")}</p>
        )}
      </header>
      <div class="entry">
        <Entry session={session} onAccount={() => setSheet("account")} />
        <SoloModes session={session} />
        <nav class="tiles">
          {SHEETS.map((name) => (
            <Tile key={name} icon={name} label={t(`menu.${name}`)} onClick={() => setSheet(name)} />
          ))}
        </nav>
      </div>
      <MenuFooter login={login} />
      <div class="corner start">
        <LanguagePicker round />
      </div>
      <div class="corner">
        {chats && <ChatButton chat={chat} onClick={() => setChatting(!chatting)} />}
        <FullscreenButton />
      </div>
      {chats && !chatting && <ScreenReaderLines chat={chat} />}
      {chats && chatting && <ChatPanel chat={chat} onClose={() => setChatting(false)} />}
      {sheet && (
        <Sheet
          key={sheet}
          title={t(`menu.${sheet}`)}
          size={sheet === "friends" ? "wide" : "narrow"}
          onClose={close}
        >
          {sheet === "skin" && <SkinPanel choice={session.skinChoice} />}
          {sheet === "ranks" && <Leaderboards ownName={login.account?.name} />}
          {sheet === "account" && <AccountPanel login={login} guest={identity} />}
          {sheet === "friends" && <Friends session={session} onChosen={close} />}
          {sheet === "settings" && <SettingsPanel sounds={sounds} />}
          {sheet === "server" && <OtherServer identity={identity} onGone={close} />}
        </Sheet>
      )}
    </div>
  );
}
