// Leaves for another Coil server's page.

import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isFramed } from "../browser/frame";
import { encodeIdentity, type NameAndSkin, serverPage } from "../session/server-switch";
import { AddressForm } from "./address-form";

interface Props {
  identity: NameAndSkin;
  onGone(): void;
}

export function OtherServer({ identity, onGone }: Props): JSX.Element {
  const [wrong, setWrong] = useState(false);
  const go = (typed: string): void => {
    const page = serverPage(typed);
    setWrong(page === null);
    if (!page) return;
    page.hash = encodeIdentity(identity);
    // The other server would refuse the frame.
    if (isFramed) open(page, "_blank", "noopener");
    else location.assign(page);
    onGone();
  };
  return (
    <>
      <p class="note">{t("other_server.about")}</p>
      <AddressForm
        first
        label={t("other_server.address")}
        placeholder={t("other_server.example")}
        action={t("other_server.go")}
        onSubmit={go}
      >
        {wrong && (
          <p class="hint refusal" role="alert">
            {t("other_server.wrong")}
          </p>
        )}
      </AddressForm>
    </>
  );
}
