// A card in the middle of the screen, and the pair of buttons that most such cards end with.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { takeFocus } from "./focus";

interface Props {
  title: string;
  message: string;
  children: ComponentChildren;
}

export function Dialog({ title, message, children }: Props): JSX.Element {
  return (
    <div class="screen">
      <section class="card" role="alertdialog" aria-labelledby="title" aria-describedby="message">
        <h1 id="title">{title}</h1>
        <p id="message">{message}</p>
        {children}
      </section>
    </div>
  );
}

export interface Choices {
  onPlay(): void;
  onMenu(): void;
}

export function PlayOrLeave({ onPlay, onMenu }: Choices): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="primary" ref={takeFocus} onClick={onPlay}>
        {t("action.play_again")}
      </button>
      <button type="button" onClick={onMenu}>
        {t("action.menu")}
      </button>
    </div>
  );
}
