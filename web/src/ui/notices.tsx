// The screens that say why there is no game.
import { t } from "i18next";
import type { JSX } from "preact";
import type { Ending } from "../session/link";
import { type Choices, Dialog, PlayOrLeave } from "./dialog";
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

export function Disconnected({ ending, ...choices }: { ending: Ending } & Choices): JSX.Element {
  return (
    <Dialog title={t("ending.title")} message={t(`ending.${ending}`)}>
      {ending === "outdated" ? <Reload /> : <PlayOrLeave {...choices} />}
    </Dialog>
  );
}
