// Asks before an action that cannot be undone, and shows what it will hit.
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../api/request";
import { Form } from "../ui/form";
import { Sheet } from "../ui/sheet";
import { type AuditAction, ShowResult } from "./result";

interface Props {
  action: string;
  /** Gets the fields among the children, by name. */
  send(fields: Record<string, string>): Promise<object | Refusal | null>;
  /** Shown once it is done. */
  result?: [action: AuditAction, subject: string];
  onDone?(): void;
  /** What the action will hit. */
  children: ComponentChildren;
}

export function ConfirmSheet(props: Props & { onClose(): void }): JSX.Element {
  const { action, send, result, onDone, onClose, children } = props;
  const showResult = useContext(ShowResult);
  const confirm = async (fields: Record<string, string>): Promise<Refusal | null> => {
    const answer = await send(fields);
    if (typeof answer === "string") return answer;
    onClose();
    if (result) showResult(...result);
    onDone?.();
    return null;
  };
  return (
    <Sheet title={action} onClose={onClose}>
      <Form danger action={action} send={confirm}>
        {children}
      </Form>
    </Sheet>
  );
}

export function ConfirmButton(props: Props & { class?: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const asked = useRef(false);
  // The browser gives the focus back only when a dialog is closed, not when it is removed.
  useLayoutEffect(() => {
    if (asked.current && !asking) button.current?.focus({ preventScroll: true });
    asked.current = asking;
  }, [asking]);
  return (
    <>
      <button type="button" class={props.class} ref={button} onClick={() => setAsking(true)}>
        {props.action}
      </button>
      {asking && <ConfirmSheet {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
