// The console's first screens: logging in, and becoming the first admin.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { NewPassword, Password } from "../account/auth-forms";
import type { Login } from "../session/login";
import { Field, Form } from "../ui/form";
import { LanguagePicker } from "../ui/language-picker";

function SignInCard({
  about,
  children,
}: {
  about: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <main class="screen">
      <section class="card sign-in">
        <h1>{t("admin.title")}</h1>
        <p>{about}</p>
        {children}
        <footer>
          <a href="./">{t("admin.to_game")}</a>
          <LanguagePicker round />
        </footer>
      </section>
    </main>
  );
}

export function SignIn({ login }: { login: Login }): JSX.Element {
  return (
    <SignInCard about={login.account ? t("admin.not_admin") : t("admin.sign_in")}>
      <Form action={t("account.log_in")} send={(typed) => login.logIn(typed)}>
        <Field name="name" label={t("account.name")} autocomplete="username" />
        <Password />
      </Form>
    </SignInCard>
  );
}

export function SetUp({ login, token }: { login: Login; token: string }): JSX.Element {
  return (
    <SignInCard about={t("admin.set_up")}>
      <Form action={t("admin.become")} send={(typed) => login.setUp({ ...typed, token })}>
        <Field name="name" label={t("account.name")} autocomplete="username" />
        <NewPassword name="password" label={t("account.password")} />
      </Form>
    </SignInCard>
  );
}
