// The field of site.logo: the picture, and buttons that choose another or remove it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { withQuery } from "../../api/request";
import { scalePicture } from "./scale-picture";
import type { Setting } from "./setting";
import "./logo-field.css";

interface Props {
  setting: Setting;
  /** A data: URL, or empty for no logo. */
  typed: string | undefined;
  onType(text: string): void;
}

export function LogoField({ setting: { key, value, fixed }, typed, onType }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const chooseButton = useRef<HTMLButtonElement>(null);
  const [unreadable, setUnreadable] = useState(false);
  // The value differs for each picture, so the browser does not show an older one.
  const shown = typed ?? (value && withQuery("logo", { v: value }));

  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again.
    input.value = "";
    if (!file) return;
    const url = await scalePicture(file);
    setUnreadable(url === null);
    if (url) onType(url);
  };
  const remove = (): void => {
    chooseButton.current?.focus();
    setUnreadable(false);
    onType("");
  };
  return (
    <div class="logo-field">
      {shown && <img src={shown} alt={t("admin.settings.names.site.logo")} />}
      <button
        type="button"
        ref={chooseButton}
        disabled={fixed}
        onClick={() => picker.current?.click()}
      >
        {t("admin.settings.logo.choose")}
      </button>
      {shown && !fixed && (
        <button type="button" onClick={remove}>
          {t("admin.settings.logo.remove")}
        </button>
      )}
      <input
        id={key}
        type="file"
        accept="image/*"
        hidden
        disabled={fixed}
        ref={picker}
        onChange={(event) => choose(event.currentTarget)}
      />
      {unreadable && (
        <p class="note refusal" role="alert">
          {t("admin.settings.logo.unreadable")}
        </p>
      )}
    </div>
  );
}
