// A card in the middle of the screen.
import type { ComponentChildren, JSX } from "preact";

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
