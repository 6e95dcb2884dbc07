// A new recovery code, shown until its owner says that it is saved.
import { t } from "i18next";
import type { JSX } from "preact";
import { CopyField } from "../ui/copy-field";
import { takeFocus } from "../ui/focus";

export function RecoveryCode({ code, onKept }: { code: string; onKept(): void }): JSX.Element {
  return (
    <section class="stack recovery">
      <h3>{t("account.keep_code")}</h3>
      <p>{t("account.keep_code_about")}</p>
      <CopyField label={t("account.code")} value={code} about={t("account.shown_once")} />
      <button type="button" class="primary" ref={takeFocus} onClick={onKept}>
        {t("account.kept_code")}
      </button>
    </section>
  );
}
