// What ended a life, and what it came to.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Death } from "../core/events";
import { type Choices, Dialog, PlayOrLeave } from "./dialog";
import { SnakeName } from "./snake-name";

/** Time to see what happened, and to stop clicking for boost before there is a button to hit. */
const PAUSE_MS = 800;

export function GameOver({ death, ...choices }: { death: Death } & Choices): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  const time = { minutes: Math.floor(death.seconds / 60), seconds: death.seconds % 60 };
  return (
    <Dialog title={t("death.title")} message={t(`death.${death.cause}`)}>
      {death.killer && (
        <p class="killer">
          {t("death.killer")} <SnakeName profile={death.killer} />
        </p>
      )}
      <dl class="results">
        <div>
          <dt>{t("death.size")}</dt>
          <dd>{t("format.number", { value: death.mass })}</dd>
        </div>
        <div>
          <dt>{t("death.kills")}</dt>
          <dd>{t("format.number", { value: death.kills })}</dd>
        </div>
        <div>
          <dt>{t("death.time")}</dt>
          <dd>{t("format.duration", time)}</dd>
        </div>
      </dl>
      <PlayOrLeave {...choices} />
    </Dialog>
  );
}
