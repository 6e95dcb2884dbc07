// Reporting a player to the server's admins.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Refusal } from "../ask";
import type { Badge } from "../core/events";
import { Field, Form } from "./form";
import { Sheet } from "./sheet";
import { SnakeName } from "./snake-name";

interface Props {
  player: Badge;
  /** The sender of a message, or a member of the room. Names are not unique. */
  whom: { sender: string } | { member: number };
  room: string | undefined;
  class?: string;
}

export function ReportButton({ player, whom, room, class: look }: Props): JSX.Element {
  const [stage, setStage] = useState<"closed" | "asking" | "sent">("closed");
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (stage === "sent") button.current?.focus();
  }, [stage]);
  const send = async ({ reason }: Record<string, string>): Promise<Refusal | null> => {
    const answer = await ask("POST", "reports", { ...whom, room, reason });
    if (typeof answer === "string") return answer;
    setStage("sent");
    return null;
  };
  return (
    <>
      <button
        type="button"
        class={look}
        ref={button}
        aria-disabled={stage === "sent"}
        onClick={() => stage === "closed" && setStage("asking")}
      >
        {stage === "sent" ? t("report.sent") : t("report.action")}
      </button>
      {stage === "asking" && (
        <Sheet title={t("report.title")} onClose={() => setStage("closed")}>
          <Form action={t("report.send")} send={send}>
            <h3>
              <SnakeName badge={player} />
            </h3>
            <Field
              name="reason"
              label={t("report.reason")}
              hint={t("report.about")}
              maxLength={200}
              autocomplete="off"
              data-first
            />
          </Form>
        </Sheet>
      )}
    </>
  );
}
