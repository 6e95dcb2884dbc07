// What only screen readers get.
import { t } from "i18next";
import { type ComponentChildren, createContext, type JSX } from "preact";
import type { Game } from "../session/game";

/** A modal sheet silences all live regions outside it, so each sheet holds these. */
export const SpokenInSheets = createContext<ComponentChildren>(null);

export function SpokenDeath({ game }: { game: Game | null }): JSX.Element {
  const death = game?.state.death;
  return (
    <p class="unseen" aria-live="assertive">
      {death && t("death.spoken", { cause: t(`death.${death.cause}`), size: death.mass })}
    </p>
  );
}
