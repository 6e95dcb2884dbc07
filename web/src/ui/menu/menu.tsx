// The first screen: a name, Play, and the way to everything else.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FullscreenButton } from "../../device/device";
import { suggestName } from "../../session/identity";
import type { Session } from "../../session/session";
import { SettingsPanel } from "../../settings/panel";
import { SkinEditor } from "../../skins/editor";
import type { Sounds } from "../../sound/sounds";
import { Refused } from "../answer";
import { takeFocus } from "../focus";
import { IconButton, Tile } from "../icons";
import { Sheet } from "../sheet";
import { Friends } from "./friends";
import { Logo } from "./logo";
import { OtherServer } from "./other-server";

const SHEETS = ["skin", "friends", "settings", "server"] as const;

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

function Entry({ session }: { session: Session }): JSX.Element {
  const { identity, phase, invitation } = session;
  const busy = phase.name !== "menu";
  const refusal = phase.name === "menu" ? phase.refusal : null;
  const submit = (event: Event): void => {
    event.preventDefault();
    session.join();
  };
  // On a phone, the focus would raise a keyboard over the menu.
  const touch = matchMedia("(pointer: coarse)").matches;
  return (
    <form onSubmit={submit}>
      <div class="name">
        <input
          ref={touch ? null : takeFocus}
          name="nickname"
          aria-label={t("menu.name")}
          value={identity.name}
          placeholder={t("menu.name")}
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          spellcheck={false}
          // So that typing replaces a suggestion.
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => identity.change({ name: event.currentTarget.value })}
        />
        <IconButton
          icon="dice"
          label={t("menu.suggest")}
          onClick={() => identity.change({ name: suggestName(identity.name) })}
        />
      </div>
      <div class="actions">
        <button type="submit" class="primary" aria-disabled={busy}>
          {busy ? t("link.joining") : t("action.play")}
        </button>
        {invitation && (
          <button type="button" onClick={() => session.join({ watch: true })}>
            {t("action.watch")}
          </button>
        )}
      </div>
      <Refused refusal={refusal} />
      {!refusal && <p class="hint">{touch ? t("menu.help_touch") : t("menu.help_mouse")}</p>}
    </form>
  );
}

export function Menu({ session, sounds }: { session: Session; sounds: Sounds }): JSX.Element {
  const { identity, invitation } = session;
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
        <Entry session={session} />
        <nav class="tiles">
          {SHEETS.map((name) => (
            <Tile key={name} icon={name} label={t(`menu.${name}`)} onClick={() => setSheet(name)} />
          ))}
        </nav>
      </div>
      <FullscreenButton />
      {sheet && (
        <Sheet
          key={sheet}
          title={t(`menu.${sheet}`)}
          size={sheet === "friends" ? "wide" : "narrow"}
          onClose={close}
        >
          {sheet === "skin" && (
            <SkinEditor skin={identity.skin} onChange={(skin) => identity.change({ skin })} />
          )}
          {sheet === "friends" && <Friends session={session} onChosen={close} />}
          {sheet === "settings" && <SettingsPanel sounds={sounds} />}
          {sheet === "server" && <OtherServer traveller={identity} onGone={close} />}
        </Sheet>
      )}
    </div>
  );
}
