// The first screen: a name and Play.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../session/join";
import { takeFocus } from "./focus";
import { Logo } from "./logo";

interface Props {
  name: string;
  busy: boolean;
  refusal: Refusal | null;
  onPlay(name: string): void;
}

export function Menu({ name, busy, refusal, onPlay }: Props): JSX.Element {
  const [typed, setTyped] = useState(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    onPlay(typed);
  };
  // On a phone, the focus would raise a keyboard over the menu.
  const touch = matchMedia("(pointer: coarse)").matches;
  return (
    <div class="screen menu">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{t("menu.tagline")}</p>
      </header>
      <form onSubmit={submit}>
        <label>
          {t("menu.name")}
          <input
            ref={touch ? null : takeFocus}
            name="nickname"
            value={typed}
            placeholder={t("snake.unnamed")}
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="go"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" aria-disabled={busy}>
          {busy ? t("link.joining") : t("action.play")}
        </button>
        {refusal ? (
          <p class="hint refusal" role="alert">
            {t(`refusal.${refusal}`)}
          </p>
        ) : (
          <p class="hint">{touch ? t("menu.help_touch") : t("menu.help_mouse")}</p>
        )}
      </form>
    </div>
  );
}
