// The first screen: a mode, a name and Play, and below them the way to everything else.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ChatButton, ScreenReaderLines } from "../chat/lines";
import { modeText } from "../i18n/modes";
import type { Invitation } from "../session/invitation";
import type { Session } from "../session/session";
import type { Sounds } from "../sound/sounds";
import { FullscreenButton } from "../ui/fullscreen-button";
import { IconButton, Tile } from "../ui/icons";
import { LanguagePicker } from "../ui/language-picker";
import { lazy, Nothing } from "../ui/lazy";
import { ModeIcon } from "../ui/mode-picker";
import { Sheet } from "../ui/sheet";
import { site } from "../ui/site";
import { Brand } from "./brand";
import { Entry } from "./entry";
import { MenuFooter } from "./footer";
import { SoloGames } from "./solo-games";

const AccountPanel = lazy(async () => (await import("../account/panel")).AccountPanel);
const ChatPanel = lazy(async () => (await import("../chat/panel")).ChatPanel, Nothing);
const DailyPanel = lazy(async () => (await import("../daily/panel")).DailyPanel);
const ProgressPanel = lazy(async () => (await import("../progress/panel")).ProgressPanel);
const Friends = lazy(async () => (await import("./friends")).Friends);
const Leaderboards = lazy(async () => (await import("../records/leaderboards")).Leaderboards);
const Profile = lazy(async () => (await import("../records/profile")).Profile);
const OtherServer = lazy(async () => (await import("./other-server")).OtherServer);
const SettingsPanel = lazy(async () => (await import("../settings-panel/panel")).SettingsPanel);
const SkinPanel = lazy(async () => (await import("./skin-panel")).SkinPanel);

const OTHER_GAMES = ["friends", "daily", "solo"] as const;
const EXTRAS = ["skin", "progress", "ranks", "account", "settings"] as const;
type SheetName = (typeof OTHER_GAMES | typeof EXTRAS)[number] | "server";

function Invited({ to, onDecline }: { to: Invitation; onDecline(): void }): JSX.Element {
  const { name, code, mode, hidden } = to;
  return (
    <section class="invitation">
      <p>
        {t("room.invited")}{" "}
        {name || hidden ? <bdi>{name || t("room.title")}</bdi> : <b class="code">{code}</b>}
        {mode && (
          <small>
            <ModeIcon mode={mode} />
            {modeText(mode, "title")}
          </small>
        )}
      </p>
      <IconButton icon="close" label={t("room.decline")} onClick={onDecline} />
    </section>
  );
}

/** A pasted result of the daily challenge links to ?daily. */
function takeSheetFromAddress(): SheetName | null {
  const address = new URL(location.href);
  if (!address.searchParams.has("daily")) return null;
  address.searchParams.delete("daily");
  history.replaceState(null, "", address);
  return "daily";
}

/** A link to ?profile=NAME. The name stays in the address, for a reload, until this is closed. */
function LinkedProfile(): JSX.Element | null {
  const [name, setName] = useState(() => new URLSearchParams(location.search).get("profile"));
  const close = (): void => {
    const address = new URL(location.href);
    address.searchParams.delete("profile");
    history.replaceState(null, "", address);
    setName(null);
  };
  if (!name) return null;
  return (
    <Sheet title={t("records.profile")} onClose={close}>
      <Profile name={name} />
    </Sheet>
  );
}

export function Menu({ session, sounds }: { session: Session; sounds: Sounds }): JSX.Element {
  const { identity, invitation, login } = session;
  const { chat } = session.serverEvents;
  const [chatting, setChatting] = useState(false);
  const chats = login.account !== null && login.mayChat && login.server.admitted;
  const [sheet, setSheet] = useState<SheetName | null>(takeSheetFromAddress);
  const games = OTHER_GAMES.filter((name) => name !== "daily" || login.server.daily);
  const close = (): void => setSheet(null);
  const tile = (name: Exclude<SheetName, "server">): JSX.Element => (
    <Tile key={name} icon={name} label={t(`menu.${name}`)} onClick={() => setSheet(name)} />
  );
  return (
    <div class={sheet ? "screen menu covered" : "screen menu"}>
      <header>
        <h1>
          <Brand />
        </h1>
        {invitation ? (
          <Invited to={invitation} onDecline={() => session.decline()} />
        ) : (
          <p class="tagline" dir={site.tagline ? "auto" : undefined}>
            {site.tagline || t("menu.tagline")}
          </p>
        )}
      </header>
      <div class="entry">
        <Entry session={session} onAccount={() => setSheet("account")} />
        <nav>
          <div class="tiles other-games">{games.map(tile)}</div>
          <div class="tiles extras">{EXTRAS.map(tile)}</div>
        </nav>
      </div>
      <MenuFooter login={login} onOtherServer={() => setSheet("server")} />
      <div class="corner start">
        <LanguagePicker round />
      </div>
      <div class="corner">
        {chats && <ChatButton chat={chat} onClick={() => setChatting(!chatting)} />}
        <FullscreenButton />
      </div>
      {chats && !chatting && <ScreenReaderLines chat={chat} />}
      {chats && chatting && <ChatPanel chat={chat} onClose={() => setChatting(false)} />}
      {login.server.admitted && <LinkedProfile />}
      {sheet && (
        <Sheet
          key={sheet}
          title={t(sheet === "daily" ? "daily.title" : `menu.${sheet}`)}
          size={sheet === "friends" ? "wide" : "narrow"}
          onClose={close}
        >
          {sheet === "solo" && <SoloGames session={session} />}
          {sheet === "skin" && <SkinPanel session={session} />}
          {sheet === "daily" && <DailyPanel session={session} />}
          {sheet === "progress" && <ProgressPanel link={session.progress} />}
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
