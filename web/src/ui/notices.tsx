// The screens that say why there is no game.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Ending } from "../session/link";
import { Dialog } from "./dialog";
import { takeFocus } from "./focus";

function Reload(): JSX.Element {
  return (
    <button type="button" class="primary" ref={takeFocus} onClick={() => location.reload()}>
      {t("action.reload")}
    </button>
  );
}

export function Failure({ cause }: { cause: "webgl" | "webassembly" | "download" }): JSX.Element {
  return (
    <Dialog title={t("failure.title")} message={t(`failure.${cause}`)}>
      <Reload />
    </Dialog>
  );
}

interface Props {
  ending: Exclude<Ending, "kicked">;
  onPlay(): void;
  onMenu(): void;
}

export function Disconnected({ ending, onPlay, onMenu }: Props): JSX.Element {
  return (
    <Dialog title={t("ending.title")} message={t(`ending.${ending}`)}>
      {ending === "outdated" ? (
        <Reload />
      ) : (
        <div class="actions">
          <button type="button" class="primary" ref={takeFocus} onClick={onPlay}>
            {t("action.play_again")}
          </button>
          <button type="button" onClick={onMenu}>
            {t("action.menu")}
          </button>
        </div>
      )}
    </Dialog>
  );
}

export function Kicked({ onMenu }: Pick<Props, "onMenu">): JSX.Element {
  return (
    <Dialog title={t("room.removed")} message={t("refusal.kicked")}>
      <button type="button" class="primary" ref={takeFocus} onClick={onMenu}>
        {t("action.menu")}
      </button>
    </Dialog>
  );
}
