// Asks for the server's join code.

import { t } from "i18next";
import type { JSX } from "preact";
import { callApi, type Refusal } from "../api/request";
import { Field, Form } from "../ui/form";
import { siteName } from "../ui/site";

interface Props {
  onAdmitted(): unknown;
}

export function JoinCodeForm({ onAdmitted }: Props): JSX.Element {
  const send = async (typed: object): Promise<Refusal | null> => {
    const answer = await callApi("POST", "join-code", typed);
    if (typeof answer === "string") return answer;
    const hello = await callApi<{ admitted: boolean }>("GET", "hello");
    if (typeof hello === "string") return hello;
    if (!hello.admitted) return "cookie_not_kept";
    await onAdmitted();
    return null;
  };
  return (
    <Form action={t("join_code.enter")} send={send}>
      <Field
        name="code"
        label={t("join_code.code")}
        hint={t("join_code.about")}
        autocomplete="off"
      />
    </Form>
  );
}

/** For a page that has no menu. */
export function JoinCodeScreen(props: Props): JSX.Element {
  return (
    <div class="screen">
      <section class="card">
        <h1>{siteName()}</h1>
        <p>{t("refusal.join_code_needed")}</p>
        <JoinCodeForm {...props} />
      </section>
    </div>
  );
}
