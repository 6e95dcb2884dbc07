// The list of languages, as a round button or as a plain field.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { switchLanguage } from "../i18n/i18n";
import { LANGUAGES, type Language } from "../i18n/languages";
import { settings, useSettings } from "../settings/settings";
import { Icon } from "./icons";

export function LanguagePicker({ round }: { round?: boolean }): JSX.Element {
  const { language } = useSettings();
  const [pending, setPending] = useState<Language | "auto" | null>(null);
  const [failed, setFailed] = useState(false);
  const choose = async (choice: Language | "auto"): Promise<void> => {
    setPending(choice);
    setFailed(!(await switchLanguage(choice, () => settings.change({ language: choice }))));
    setPending((latest) => (latest === choice ? null : latest));
  };
  return (
    <div class={round ? "language compact" : "language"}>
      <label class={round ? "round" : "setting"}>
        {round ? <Icon name="language" /> : t("language.title")}
        <select
          aria-label={t("language.title")}
          value={pending ?? language}
          onChange={(event) => choose(event.currentTarget.value as Language)}
          onBlur={() => setFailed(false)}
        >
          <option value="auto">{t("language.auto")}</option>
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {failed && (
        <p class="hint refusal" role="alert">
          {t("language.failed")}
        </p>
      )}
    </div>
  );
}
