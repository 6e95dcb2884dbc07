// Reporting a player to the server's admins.
import { MAX_REASON_CODE_POINTS } from "@wasm/constants";
import { t } from "i18next";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { callApi, type Refusal } from "../api/request";
import type { Badge } from "../core/events";
import { Check, Field, Form } from "./form";
import { Sheet } from "./sheet";
import { SnakeName } from "./snake-name";

interface Subject {
  player: Badge;
  /** A message and its sender, or a member of the room. Names are not unique. */
  whom: { sender: string; message: number } | { member: number };
  room: string | undefined;
}

interface Draft extends Subject {
  /** The button that opened the form. It may be gone by the time the form closes. */
  opener: HTMLElement;
}

const ReportContext = createContext({ sent: [] as Draft[], open(_draft: Draft): void {} });

function keyOf({ whom, room }: Subject): string {
  return JSON.stringify([whom, room]);
}

interface FormProps {
  draft: Draft;
  /** Whether the server can attach a replay. */
  hasReplays: boolean;
  onSent(): void;
}

function ReportForm({ draft, hasReplays, onSent }: FormProps): JSX.Element {
  const [withReplay, setWithReplay] = useState(hasReplays && Boolean(draft.room));
  const send = async ({ reason }: Record<string, string>): Promise<Refusal | null> => {
    const answer = await callApi("POST", "reports", {
      ...draft.whom,
      room: draft.room,
      reason,
      with_replay: withReplay,
    });
    if (typeof answer === "string") return answer;
    onSent();
    return null;
  };
  return (
    <Form action={t("report.send")} send={send}>
      <h3>
        <SnakeName badge={draft.player} />
      </h3>
      <Field
        name="reason"
        label={t("report.reason")}
        hint={t("report.about")}
        maxLength={MAX_REASON_CODE_POINTS}
        autocomplete="off"
        data-first
      />
      {hasReplays && draft.room && (
        <Check label={t("report.with_replay")} checked={withReplay} onChange={setWithReplay} />
      )}
    </Form>
  );
}

/** Holds the form above all screens, so that it outlasts the line, row or card that opened it. */
export function Reporting({
  hasReplays,
  children,
}: {
  hasReplays: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [draft, open] = useState<Draft | null>(null);
  const [sent, setSent] = useState<Draft[]>([]);
  useLayoutEffect(() => sent.at(-1)?.opener.focus(), [sent]);
  const finish = (done: Draft): void => {
    open(null);
    setSent([...sent, done]);
  };
  return (
    <ReportContext.Provider value={useMemo(() => ({ sent, open }), [sent])}>
      {children}
      {draft && (
        // biome-ignore lint/a11y/noStaticElementInteractions: It only keeps keys from the game.
        <div class="reporting" onKeyDown={(event) => event.stopPropagation()}>
          <Sheet title={t("report.title")} onClose={() => open(null)}>
            <ReportForm draft={draft} hasReplays={hasReplays} onSent={() => finish(draft)} />
          </Sheet>
        </div>
      )}
    </ReportContext.Provider>
  );
}

export function ReportButton({
  class: look,
  ...subject
}: Subject & { class?: string }): JSX.Element {
  const { sent, open } = useContext(ReportContext);
  const reported = sent.some((draft) => keyOf(draft) === keyOf(subject));
  return (
    <button
      type="button"
      class={look}
      aria-disabled={reported}
      onClick={({ currentTarget }) => reported || open({ ...subject, opener: currentTarget })}
    >
      {reported ? t("report.sent") : t("report.action")}
    </button>
  );
}
