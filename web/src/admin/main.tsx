// The entry point of the admins' console.
import { t } from "i18next";
import { render } from "preact";
import { survivePageTranslation } from "../browser/page-translation";
import { initI18n } from "../i18n/i18n";
import { Login } from "../session/login";
import { settings } from "../settings/settings";
import { reportLostGraphics } from "../ui/graphics-notice";
import { Console } from "./console";
import { SetUp, SignIn } from "./sign-in";
import { fetchConsoleTexts } from "./texts";

const root = document.getElementById("app") as HTMLElement;
const login = new Login(show);
const SET_UP = "#setup=";

function show(): void {
  const { account } = login;
  document.title = t("admin.title");
  if (account?.admin) render(<Console login={login} name={account.name} />, root);
  else if (!location.hash.startsWith(SET_UP)) render(<SignIn login={login} />, root);
  else render(<SetUp login={login} token={location.hash.slice(SET_UP.length)} />, root);
}

initI18n(settings.value.language, fetchConsoleTexts).then(async () => {
  document.documentElement.classList.toggle("still", settings.value.reducedMotion);
  root.replaceChildren();
  survivePageTranslation();
  reportLostGraphics();
  await login.refresh();
  show();
  addEventListener("hashchange", show);
  settings.subscribe(show);
  // Rights can end at any time, and the console should then be gone.
  setInterval(() => document.hidden || login.refresh(), 5000);
});
