// A form that asks the server for something, and shows why not if it is refused.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { Refused } from "./answer";
import { dropRepeatedClicks, useSingleAction } from "./single-action";

interface Props {
  action: string;
  /** For what cannot be undone. */
  danger?: boolean;
  /** Gets the fields by name. What was typed stays, whatever the answer. */
  send(fields: Record<string, string>): Promise<object | Refusal | null>;
  children?: ComponentChildren;
}

export function Form({ action, danger, send, children }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { busy, run } = useSingleAction();
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    run(async () => {
      setRefusal(null);
      const answer = await send(fields);
      if (typeof answer === "string") setRefusal(answer);
    });
  };
  return (
    <form class="stack" onSubmit={submit} onClickCapture={dropRepeatedClicks}>
      {children}
      <Refused refusal={refusal} />
      <button type="submit" class={danger ? "danger" : "primary"} aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}

type FieldProps = JSX.InputHTMLAttributes<HTMLInputElement> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps): JSX.Element {
  return (
    <div class="field">
      <label>
        {label}
        <input required dir="auto" autocapitalize="none" spellcheck={false} {...input} />
      </label>
      {hint && <small class="note">{hint}</small>}
    </div>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, onChange, ...state }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...state}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
