// The certificate's expiry, why its renewal failed, and a button to renew it.
import { t } from "i18next";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../api/request";
import { formatDate } from "../../i18n/format";
import { Refused } from "../../ui/answer";
import { useSingleAction } from "../../ui/single-action";
import { admin } from "../api";
import type { CertificateFigures } from "./feed";

export function Certificate({ certificate }: { certificate: CertificateFigures }): JSX.Element {
  const { expires, automatic, renewing, failure } = certificate;
  const { busy, run } = useSingleAction();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const renew = (): void => {
    if (renewing) return;
    run(async () => {
      const answer = await admin("POST", "certificate/renewals");
      setRefusal(typeof answer === "string" ? answer : null);
    });
  };
  return (
    <div class="certificate">
      {failure && (
        <p class="refusal" role="alert">
          {t("admin.dashboard.certificate.failed")} <bdi lang="en">{failure}</bdi>
        </p>
      )}
      <p>
        {t("admin.dashboard.certificate.expires")} <b>{formatDate(expires)}</b>
      </p>
      {automatic && (
        <button type="button" aria-disabled={busy || renewing} onClick={renew}>
          {t(
            renewing ? "admin.dashboard.certificate.renewing" : "admin.dashboard.certificate.renew",
          )}
        </button>
      )}
      <Refused refusal={refusal} />
    </div>
  );
}
