// The menu's main form: a mode, a name and Play, or the join code that must come first.
import { t } from "i18next";
import type { JSX } from "preact";
import { JoinCodeForm } from "../account/join-code-form";
import { Suspended } from "../account/suspended";
import type { Session } from "../session/session";
import { Refused } from "../ui/answer";
import { takeFocus } from "../ui/focus";
import { Icon, IconButton } from "../ui/icons";
import { ModePicker } from "../ui/mode-picker";

function NameField({ session, touch }: { session: Session; touch: boolean }): JSX.Element {
  const { identity, login } = session;
  const { account, server } = login;
  const fixed = account !== null || !server.own_names;
  return (
    <div class="name">
      <input
        // On a phone, the focus would raise a keyboard over the menu.
        ref={touch ? null : takeFocus}
        name="nickname"
        aria-label={t("menu.name")}
        value={account?.name ?? identity.name}
        readOnly={fixed}
        placeholder={t("menu.name")}
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        // So that typing replaces a suggestion.
        onFocus={(event) => fixed || event.currentTarget.select()}
        onInput={(event) => identity.change({ name: event.currentTarget.value })}
      />
      {account ? (
        <span class="round">
          <Icon name="verified" label={t("snake.account")} />
        </span>
      ) : (
        <IconButton
          icon="dice"
          label={t("menu.suggest")}
          onClick={() => identity.suggest(server.own_names)}
        />
      )}
    </div>
  );
}

export function Entry({
  session,
  onAccount,
}: {
  session: Session;
  onAccount(): void;
}): JSX.Element {
  const { phase, invitation, login, modeChoice } = session;
  if (login.suspension) return <Suspended login={login} suspension={login.suspension} />;
  if (!login.server.admitted) return <JoinCodeForm onAdmitted={() => session.admit()} />;
  if (!login.server.guests && !login.account) {
    return (
      <div class="stack">
        <button type="button" class="primary" onClick={onAccount}>
          {t("join_code.log_in")}
        </button>
        <p class="hint">{t("refusal.accounts_only")}</p>
      </div>
    );
  }

  const busy = phase.name !== "menu";
  const refusal = phase.name === "menu" ? phase.refusal : null;
  const touch = matchMedia("(pointer: coarse)").matches;
  const steering = touch ? t("menu.help_touch") : t("menu.help_mouse");
  const submit = (event: Event): void => {
    event.preventDefault();
    session.play();
  };
  return (
    <form onSubmit={submit}>
      {!invitation && (
        <ModePicker mode={modeChoice.mode} onChange={(mode) => modeChoice.change({ mode })} />
      )}
      <NameField session={session} touch={touch} />
      <div class="actions">
        <button type="submit" class="primary" aria-disabled={busy} aria-describedby="play-hint">
          {busy ? t("link.joining") : t("action.play")}
        </button>
        {invitation && (
          <button type="button" onClick={() => session.join({ watch: true })}>
            {t("action.watch")}
          </button>
        )}
      </div>
      <Refused refusal={refusal} />
      {!refusal && (
        <p id="play-hint" class={session.playsAlone ? "hint alone" : "hint"}>
          {session.playsAlone ? t("menu.against_bots") : steering}
        </p>
      )}
    </form>
  );
}
