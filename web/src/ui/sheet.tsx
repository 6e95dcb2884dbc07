// A modal sheet with a title. The browser keeps the focus inside it, and closes it on Escape.
import { t } from "i18next";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useFocusKept } from "./focus";
import { IconButton } from "./icons";

/** A modal sheet covers all outside it, and silences it for screen readers. So it repeats the notices. */
export const SheetNotices = createContext<ComponentChildren>(null);

interface Props {
  title: string;
  size?: "narrow" | "wide";
  /** A button beside the title, in reach however far the sheet is scrolled. */
  action?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

export function Sheet({ title, size = "narrow", action, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useFocusKept(dialog);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }, []);
  // Closing it, rather than just removing it, gives the focus back to where it was.
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to close it.
    <dialog
      ref={dialog}
      class={`sheet ${size}`}
      aria-label={title}
      onClose={onClose}
      // Its children cover the dialog, so it is itself the target only on its backdrop. A drag
      // that began inside and ends there is no click on the backdrop, and nor is the second half
      // of a double click that opened it.
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={({ target, detail }) => {
        if (pressedOutside.current && target === dialog.current && detail < 2) close();
      }}
    >
      <header>
        <h2>{title}</h2>
        {action}
        <IconButton icon="close" label={t("action.close")} onClick={close} />
      </header>
      <div class="sheet-body">{children}</div>
      {useContext(SheetNotices)}
    </dialog>
  );
}
