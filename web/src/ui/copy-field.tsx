// A text with a button that copies it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyText, fillClipboard } from "./copy-text";

const MASK = "•".repeat(12);

interface Props {
  label: string;
  value: string;
  /** It can be copied, but is not shown. */
  secret?: boolean;
  /** Shown under it, until it has been copied. */
  about: string;
}

export function CopyField({ label, value, secret, about }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"done" | "failed" | null>(null);
  const copy = (): void => {
    field.current?.focus();
    field.current?.setSelectionRange(0, field.current.value.length);
    setOutcome(copyText(value) ? "done" : "failed");
  };
  return (
    <>
      <div class="row">
        <input
          ref={field}
          aria-label={label}
          value={secret ? MASK : value}
          dir="ltr"
          readOnly
          onCopy={secret ? (event) => fillClipboard(event, value) : undefined}
        />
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
