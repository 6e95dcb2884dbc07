// In place of Play, for a browser that is logged in to a suspended account.
import { t } from "i18next";
import type { JSX } from "preact";
import { Because } from "../ui/answer";
import { Form } from "../ui/form";
import type { Login, Suspension } from "./login";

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
        {t("refusal.suspended")} <Because grounds={suspension} />
      </p>
    </Form>
  );
}
