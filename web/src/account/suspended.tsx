// In place of Play, for a browser that is logged in to a suspended account.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Login, Suspension } from "../session/login";
import { SanctionNote } from "../ui/answer";
import { Form } from "../ui/form";

interface Props {
  login: Login;
  suspension: Suspension;
}

export function Suspended({ login, suspension }: Props): JSX.Element {
  return (
    <Form action={t("account.log_out")} send={() => login.logOut(false)}>
      <p class="hint refusal" role="alert">
        <bdi>{suspension.name}</bdi>
        <br />
        {t("refusal.suspended")} <SanctionNote details={suspension} />
      </p>
    </Form>
  );
}
