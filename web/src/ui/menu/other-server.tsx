// Leaves for another Coil server's page.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { packTraveller, serverPage, type Traveller } from "../../session/travel";
import { AddressForm } from "./address-form";

interface Props {
  traveller: Traveller;
  onGone(): void;
}

export function OtherServer({ traveller, onGone }: Props): JSX.Element {
  const [wrong, setWrong] = useState(false);
  const go = (typed: string): void => {
    const page = serverPage(typed);
    setWrong(page === null);
    if (!page) return;
    page.hash = packTraveller(traveller);
    location.assign(page);
    onGone();
  };
  return (
    <>
      <p class="note">{t("travel.about")}</p>
      <AddressForm
        first
        label={t("travel.address")}
        placeholder={t("travel.example")}
        action={t("travel.go")}
        onSubmit={go}
      >
        {wrong && (
          <p class="hint refusal" role="alert">
            {t("travel.wrong")}
          </p>
        )}
      </AddressForm>
    </>
  );
}
