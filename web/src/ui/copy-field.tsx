// A text with a button that copies it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  /** Shown under it, until it has been copied. */
  about: string;
}

export function CopyField({ label, value, about }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"done" | "failed" | null>(null);
  const copy = (): void => {
    field.current?.focus();
    field.current?.setSelectionRange(0, value.length);
    // Unlike navigator.clipboard, this exists on a LAN address too, which is no secure context.
    setOutcome(document.execCommand("copy") ? "done" : "failed");
  };
  return (
    <>
      <div class="row">
        <input ref={field} aria-label={label} value={value} dir="ltr" readOnly />
        <button type="button" onClick={copy}>
          {t("copy.action")}
        </button>
      </div>
      <p class="note" aria-live="polite">
        {outcome ? t(`copy.${outcome}`) : about}
      </p>
    </>
  );
}
