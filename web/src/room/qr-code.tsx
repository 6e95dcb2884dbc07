// A link as a QR code. The encoder is fetched only when one is shown.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./qr-code.css";

/** The blank margin that the standard asks for. */
const QUIET_MODULES = 4;

export function QrCode({ link }: { link: string }): JSX.Element {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    import("uqr").then(({ encode }) => setRows(encode(link, { border: QUIET_MODULES }).data));
  }, [link]);
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={t("invite.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
