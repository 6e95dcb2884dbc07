// For a guest: logging in, signing up, and recovering an account.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Login } from "../session/login";
import type { NameAndSkin } from "../session/server-switch";
import { Choice } from "../ui/choice";
import { Field, Form } from "../ui/form";

const FORMS = ["log_in", "sign_up"] as const;

export function NewPassword({ name, label }: { name: string; label: string }): JSX.Element {
  const hint = t("account.password_rule");
  return <Field {...{ name, label, hint }} type="password" autocomplete="new-password" />;
}

export function Password({ label = t("account.password") }: { label?: string }): JSX.Element {
  return <Field name="password" label={label} type="password" autocomplete="current-password" />;
}

function Name({ suggested, fixed }: { suggested?: string; fixed?: boolean }): JSX.Element {
  const label = t("account.name");
  return (
    <Field
      name="name"
      label={label}
      defaultValue={suggested}
      readOnly={fixed}
      autocomplete="username"
    />
  );
}

export function AuthForms({ login, guest }: { login: Login; guest: NameAndSkin }): JSX.Element {
  const [way, setWay] = useState<(typeof FORMS)[number] | "recover">("log_in");
  return (
    <>
      <Choice<typeof way>
        legend={t("account.way")}
        bare
        options={login.server.sign_ups ? FORMS : ["log_in"]}
        value={way}
        label={(option) => t(`account.${option}`)}
        onChange={setWay}
      />
      {way === "log_in" && (
        <>
          <Form action={t("account.log_in")} send={(typed) => login.logIn(typed)}>
            <Name />
            <Password />
          </Form>
          <button type="button" class="link aside" onClick={() => setWay("recover")}>
            {t("account.forgot")}
          </button>
        </>
      )}
      {way === "sign_up" && (
        <Form action={t("account.create")} send={(typed) => login.signUp(typed, guest.skin)}>
          <p class="note">{t("account.why")}</p>
          <Name suggested={guest.name} fixed={!login.server.own_names} />
          <NewPassword name="password" label={t("account.password")} />
        </Form>
      )}
      {way === "recover" && (
        <Form action={t("account.recover")} send={(typed) => login.recover(typed)}>
          <p class="note">{t("account.recover_about")}</p>
          <Name />
          <Field name="code" label={t("account.code")} dir="ltr" autocomplete="off" />
          <NewPassword name="password" label={t("account.new_password")} />
        </Form>
      )}
    </>
  );
}
