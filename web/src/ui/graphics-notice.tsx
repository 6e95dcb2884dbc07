// Says so when the browser has taken the graphics away and gives none back.
import { t } from "i18next";
import { render } from "preact";
import { graphicsEvents } from "../render/graphics-events";
import { Sheet } from "./sheet";

/** For the life of the page. The notice lies over any screen, and goes when the picture is back. */
export function reportLostGraphics(): void {
  const holder = document.body.appendChild(document.createElement("div"));
  // The game would take Escape for its own menu, and Space for a boost.
  holder.addEventListener("keydown", (event) => event.stopPropagation());
  graphicsEvents.addEventListener("failed", () =>
    render(
      <Sheet title={t("graphics_lost.title")} onClose={() => render(null, holder)}>
        <p role="alert">{t("graphics_lost.message")}</p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("action.reload")}
        </button>
      </Sheet>,
      holder,
    ),
  );
  graphicsEvents.addEventListener("recovered", () => holder.querySelector("dialog")?.close());
}
