// The screens that say why there is no game.
import { t } from "i18next";
import type { JSX } from "preact";
import type { SanctionDetails } from "../api/request";
import type { Ending } from "../session/link";
import { SanctionNote } from "../ui/answer";
import { Dialog } from "../ui/dialog";
import { takeFocus } from "../ui/focus";
import { ResultsLink } from "../ui/results-link";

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

interface ChoicesProps {
  main: string;
  onMain(): void;
  onMenu(): void;
}

function Choices({ main, onMain, onMenu }: ChoicesProps): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="primary" ref={takeFocus} onClick={onMain}>
        {main}
      </button>
      <button type="button" onClick={onMenu}>
        {t("action.menu")}
      </button>
    </div>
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
        <Choices main={t("action.play_again")} onMain={onPlay} onMenu={onMenu} />
      )}
    </Dialog>
  );
}

interface ServerNotBackProps extends Pick<Props, "onMenu"> {
  /** False if the page never reached its seat. */
  seated: boolean;
  onRetry(): void;
}

export function ServerNotBack({ seated, onRetry, onMenu }: ServerNotBackProps): JSX.Element {
  return (
    <Dialog title={t("ending.title")} message={t(seated ? "link.gave_up" : "refusal.unreachable")}>
      <Choices main={t("action.try_again")} onMain={onRetry} onMenu={onMenu} />
    </Dialog>
  );
}

interface ShutOutProps extends Omit<Props, "onPlay"> {
  resultsKey?: string | null;
}

/** For an ending after which there is no room to go back to. */
export function ShutOut({ ending, resultsKey, onMenu }: ShutOutProps): JSX.Element {
  return (
    <Dialog title={t("ending.title")} message={t(`ending.${ending}`)}>
      {resultsKey && <ResultsLink resultsKey={resultsKey} />}
      <button type="button" class="primary" ref={takeFocus} onClick={onMenu}>
        {t("action.menu")}
      </button>
    </Dialog>
  );
}

export function AwaitingApproval({ onMenu }: Pick<Props, "onMenu">): JSX.Element {
  return (
    <Dialog title={t("access.waiting_title")} message={t("access.waiting_about")}>
      <button type="button" ref={takeFocus} onClick={onMenu}>
        {t("action.leave")}
      </button>
    </Dialog>
  );
}

interface KickedProps extends Pick<Props, "onMenu"> {
  ending: "kicked" | "removed" | "banned";
  details?: SanctionDetails | null;
}

export function Kicked({ ending, details, onMenu }: KickedProps): JSX.Element {
  return (
    <Dialog title={t("room.removed")} message={t(`ending.${ending}`)}>
      <SanctionNote details={details} />
      <button type="button" class="primary" ref={takeFocus} onClick={onMenu}>
        {t("action.menu")}
      </button>
    </Dialog>
  );
}
