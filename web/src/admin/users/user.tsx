// One account, and all that an admin can do to it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Chore } from "../../account/manage";
import type { Grounds, Method, Refusal } from "../../ask";
import type { GameRecord } from "../../records/api";
import { Because } from "../../ui/answer";
import { CopyField } from "../../ui/copy-field";
import { Field, Form } from "../../ui/form";
import { Sheet } from "../../ui/sheet";
import { admin } from "../api";
import { type Length, minutesOf, Terms } from "../parts";

export interface User {
  id: string;
  name: string;
  admin: boolean;
  suspension: Grounds | null;
  created_at: number;
  seen_at: number;
  record: GameRecord;
}

interface GivingProps {
  action: string;
  path: string;
  children: JSX.Element;
}

/** A form whose answer is a random password, which is shown this once. */
function GivingPassword({ action, path, children }: GivingProps): JSX.Element {
  const [password, setPassword] = useState<string | null>(null);
  const send = async (typed: object): Promise<Refusal | null> => {
    const answer = await admin<{ password: string }>("POST", path, typed);
    if (typeof answer === "string") return answer;
    setPassword(answer.password);
    return null;
  };
  if (password === null) return <Form {...{ action, send, children }} />;
  return (
    <div class="stack">
      <CopyField
        label={t("account.new_password")}
        value={password}
        about={t("admin.users.pass_on")}
      />
    </div>
  );
}

export function NewUser({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Sheet title={t("admin.users.create")} onClose={onClose}>
      <GivingPassword action={t("account.create")} path="users">
        <Field name="name" label={t("account.name")} autocomplete="off" data-first />
      </GivingPassword>
    </Sheet>
  );
}

export function UserSheet({ first, onClose }: { first: User; onClose(): void }): JSX.Element {
  const [user, setUser] = useState(first);
  const [length, setLength] = useState<Length>("week");
  const [recordsReset, setRecordsReset] = useState(false);
  const path = `users/${user.id}`;
  const sending =
    (method: Method, part: string, then?: () => void, more?: object) =>
    async (typed: object): Promise<Refusal | null> => {
      const answer = await admin<User>(method, path + part, { ...typed, ...more });
      if (typeof answer === "string") return answer;
      setUser(answer);
      then?.();
      return null;
    };
  return (
    <Sheet title={user.name} onClose={onClose}>
      <div class="stack">
        <Chore title={t("account.name")}>
          <Form action={t("admin.users.rename")} send={sending("PATCH", "")}>
            <Field name="name" label={t("admin.users.new_name")} autocomplete="off" />
          </Form>
        </Chore>
        <Chore title={t("account.password")}>
          <GivingPassword action={t("admin.users.reset_password")} path={`${path}/password`}>
            <p class="note">{t("admin.users.reset_about")}</p>
          </GivingPassword>
        </Chore>
        <Chore title={t("admin.users.role")}>
          <Form
            action={t(user.admin ? "admin.users.demote" : "admin.users.promote")}
            send={sending(user.admin ? "DELETE" : "PUT", "/admin")}
          >
            <p class="note">{t(user.admin ? "admin.users.is_admin" : "admin.users.is_player")}</p>
          </Form>
        </Chore>
        <Chore title={t("admin.users.suspension")}>
          {user.suspension ? (
            <Form action={t("admin.users.unsuspend")} send={sending("DELETE", "/suspension")}>
              <p class="refusal">
                {t("refusal.suspended")} <Because grounds={user.suspension} />
              </p>
            </Form>
          ) : (
            <Form
              grave
              action={t("admin.users.suspend")}
              send={sending("PUT", "/suspension", undefined, { minutes: minutesOf(length) })}
            >
              <Terms length={length} onLength={setLength} />
            </Form>
          )}
        </Chore>
        <Chore title={t("admin.users.records")}>
          <Form
            grave
            action={t("admin.users.reset_records")}
            send={sending("DELETE", "/records", () => setRecordsReset(true))}
          >
            <p class="note" aria-live="polite">
              {t(recordsReset ? "admin.users.records_gone" : "admin.users.records_about")}
            </p>
          </Form>
        </Chore>
        <Chore title={t("account.deletion")}>
          <Form grave action={t("account.delete")} send={sending("DELETE", "", onClose)}>
            <p class="note">{t("admin.users.delete_about")}</p>
          </Form>
        </Chore>
      </div>
    </Sheet>
  );
}
