// What only screen readers get.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Game } from "../session/game";

export function ScreenReaderDeath({ game }: { game: Game | null }): JSX.Element {
  const death = game?.state.death;
  return (
    <p class="sr-only" aria-live="assertive">
      {death && t("death.spoken", { cause: t(`death.${death.cause}`), size: death.mass })}
    </p>
  );
}
