// The screens that say why there is no game.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Grounds } from "../ask";
import type { Ending } from "../session/link";
import { Because } from "./answer";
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
  ending: Ending;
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

interface KickedProps extends Pick<Props, "onMenu"> {
  ending: "kicked" | "removed" | "banned";
  grounds?: Grounds | null;
}

export function Kicked({ ending, grounds, onMenu }: KickedProps): JSX.Element {
  return (
    <Dialog title={t("room.removed")} message={t(`ending.${ending}`)}>
      <Because grounds={grounds} />
      <button type="button" class="primary" ref={takeFocus} onClick={onMenu}>
        {t("action.menu")}
      </button>
    </Dialog>
  );
}
