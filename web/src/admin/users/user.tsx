// One account, and all that an admin can do to it.
import { t } from "i18next";
import { createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Collapsible } from "../../account/manage";
import type { GameRecord } from "../../api/records";
import type { Method, Refusal, SanctionDetails } from "../../api/request";
import { SanctionNote } from "../../ui/answer";
import { CopyField } from "../../ui/copy-field";
import { Field, Form } from "../../ui/form";
import { Sheet } from "../../ui/sheet";
import { admin } from "../api";
import { ConfirmButton } from "../confirm";
import { type Length, minutesOf, SanctionTerms } from "../widgets";

export interface User {
  id: string;
  name: string;
  admin: boolean;
  suspension: SanctionDetails | null;
  created_at: number;
  seen_at: number;
  record: GameRecord;
}

/** Called when the admin's own recovery code has been replaced. */
export const OnNewRecoveryCode = createContext(() => {});

interface Given {
  password: string;
  /** Only for the admin's own account. */
  recovery_code?: string;
}

interface GivingProps {
  action: string;
  path: string;
  children: JSX.Element;
}

/** A form whose answer is a random password, which is shown this once. */
function GivingPassword({ action, path, children }: GivingProps): JSX.Element {
  const [given, setGiven] = useState<Given | null>(null);
  const onNewRecoveryCode = useContext(OnNewRecoveryCode);
  const send = async (typed: object): Promise<Refusal | null> => {
    const answer = await admin<Given>("POST", path, typed);
    if (typeof answer === "string") return answer;
    setGiven(answer);
    if (answer.recovery_code) onNewRecoveryCode();
    return null;
  };
  if (given === null) return <Form {...{ action, send, children }} />;
  const { password, recovery_code } = given;
  const about = t(recovery_code ? "account.shown_once" : "admin.users.pass_on");
  return (
    <div class="stack given">
      <h3>{t("account.new_password")}</h3>
      <CopyField label={t("account.new_password")} value={password} about={about} />
      {recovery_code && (
        <>
          <h3>{t("account.keep_code")}</h3>
          <CopyField label={t("account.code")} value={recovery_code} about={about} />
        </>
      )}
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

interface Props {
  first: User;
  /** Whether it is the admin's own account. */
  own: boolean;
  onClose(): void;
}

export function UserSheet({ first, own, onClose }: Props): JSX.Element {
  const [user, setUser] = useState(first);
  const [length, setLength] = useState<Length>("week");
  const [recordsReset, setRecordsReset] = useState(false);
  const path = `users/${user.id}`;
  const sending =
    (method: Method, part: string, more?: object) =>
    async (typed: object): Promise<Refusal | null> => {
      const answer = await admin<User>(method, path + part, { ...typed, ...more });
      if (typeof answer === "string") return answer;
      setUser(answer);
      return null;
    };
  const name = (
    <h3>
      <bdi>{user.name}</bdi>
    </h3>
  );
  return (
    <Sheet title={user.name} onClose={onClose}>
      <div class="stack">
        <Collapsible title={t("account.name")}>
          <Form action={t("admin.users.rename")} send={sending("PATCH", "")}>
            <Field name="name" label={t("admin.users.new_name")} autocomplete="off" />
          </Form>
        </Collapsible>
        <Collapsible title={t("account.password")}>
          <GivingPassword action={t("admin.users.reset_password")} path={`${path}/password`}>
            <p class="note">{t(own ? "admin.users.reset_own_about" : "admin.users.reset_about")}</p>
          </GivingPassword>
        </Collapsible>
        <Collapsible title={t("admin.users.role")}>
          <div class="stack">
            <p class="note" aria-live="polite">
              {t(user.admin ? "admin.users.is_admin" : "admin.users.is_player")}
            </p>
            <ConfirmButton
              class="primary"
              action={t(user.admin ? "admin.users.demote" : "admin.users.promote")}
              send={sending(user.admin ? "DELETE" : "PUT", "/admin")}
            >
              {name}
            </ConfirmButton>
          </div>
        </Collapsible>
        <Collapsible title={t("admin.users.suspension")}>
          {user.suspension ? (
            <div class="stack">
              <p class="refusal">
                {t("refusal.suspended")} <SanctionNote details={user.suspension} />
              </p>
              <ConfirmButton
                class="primary"
                action={t("admin.users.unsuspend")}
                send={sending("DELETE", "/suspension")}
              >
                {name}
              </ConfirmButton>
            </div>
          ) : (
            <Form
              danger
              action={t("admin.users.suspend")}
              send={sending("PUT", "/suspension", { minutes: minutesOf(length) })}
            >
              <SanctionTerms length={length} onLength={setLength} />
            </Form>
          )}
        </Collapsible>
        <Collapsible title={t("admin.users.records")}>
          <div class="stack">
            <p class="note" aria-live="polite">
              {t(recordsReset ? "admin.users.records_gone" : "admin.users.records_about")}
            </p>
            <ConfirmButton
              class="danger"
              action={t("admin.users.reset_records")}
              send={sending("DELETE", "/records")}
              onDone={() => setRecordsReset(true)}
            >
              {name}
            </ConfirmButton>
          </div>
        </Collapsible>
        <Collapsible title={t("account.deletion")}>
          <div class="stack">
            <p class="note">{t("admin.users.delete_about")}</p>
            <ConfirmButton
              class="danger"
              action={t("account.delete")}
              send={sending("DELETE", "")}
              result={["delete_user", user.name]}
              onDone={onClose}
            >
              {name}
            </ConfirmButton>
          </div>
        </Collapsible>
      </div>
    </Sheet>
  );
}
