// Starts the page at ?replay=KEY. Without a key, it lists this browser's clips and opens files.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JoinCodeScreen } from "../account/join-code-form";
import { fetchReplay, replayUrl } from "../api/replays";
import { isTransient, type Refusal } from "../api/request";
import { isLocal, loadClipFile } from "../clips/saved-clips";
import { keepForOffline } from "../offline/install";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import { goToMoment } from "./address";
import { FaultScreen } from "./fault-screen";
import { Library } from "./library";
import { Player } from "./player";
import type { Source } from "./share-sheet";
import { Viewer, type ViewerProps } from "./viewer";
import { WorkerLink } from "./worker-link";
import "./replay.css";

/** A replay that is ready to watch, or why it is not. */
type Outcome =
  | (ViewerProps & { worker: WorkerLink })
  | { refusal: Refusal }
  | { message: string; mayPass?: boolean };

async function findSource(wanted: string | File): Promise<Source | Refusal> {
  if (typeof wanted !== "string") return { file: wanted, link: null };
  if (isLocal(wanted)) {
    const file = await loadClipFile(wanted);
    return file ? { file, link: null } : "no_replay";
  }
  const found = await fetchReplay(wanted);
  if (typeof found === "string") return found;
  // A report's replay opens only for admins.
  const link = found.link ?? new URL(replayUrl(wanted), location.href).href;
  return { file: found.file, link: found.kind === "report" ? null : link };
}

async function openReplay(wanted: string | File): Promise<Outcome> {
  const source = await findSource(wanted);
  if (typeof source === "string") return { refusal: source };
  const stage = await Stage.create(document.createElement("canvas")).catch(() => null);
  if (!stage) return { message: t("failure.webgl") };
  stage.configure({ ...settings.value, debugShapes: false });
  stage.showNames = true;

  const worker = new WorkerLink();
  const description = await worker.open(source.file).catch(() => null);
  if (!description) return { message: t("failure.download"), mayPass: true };
  if (typeof description === "string") return { message: t(`replay.faults.${description}`) };
  const player = new Player(worker, description, stage);
  goToMoment(player, location.href);
  player.playing = !settings.value.reducedMotion && !player.hasEnded;
  return { player, stage, source, worker };
}

/** A file can be dropped anywhere on the page. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      const [file] = event.type === "drop" ? (event.dataTransfer?.files ?? []) : [];
      if (file) onFile(file);
    };
    addEventListener("dragover", drop, { signal: listening.signal });
    addEventListener("drop", drop, { signal: listening.signal });
    return () => listening.abort();
  }, [onFile]);
}

function ReplayPage({ replayKey }: { replayKey: string }): JSX.Element {
  /** A new object opens it again. */
  const [wanted, setWanted] = useState<{ replay: string | File }>({ replay: replayKey });
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [openFile] = useState(() => (file: File): void => {
    history.replaceState(null, "", replayUrl());
    setWanted({ replay: file });
  });
  useDroppedFile(openFile);
  useEffect(() => {
    if (!wanted.replay) return;
    let isWanted = true;
    const opening = openReplay(wanted.replay);
    opening.then((opened) => isWanted && setOutcome(opened));
    return () => {
      isWanted = false;
      setOutcome(null);
      opening.then((opened) => "worker" in opened && opened.worker.close());
    };
  }, [wanted]);

  const again = (): void => setWanted({ ...wanted });
  if (!wanted.replay) return <Library onFile={openFile} />;
  if (!outcome) {
    return (
      <div class="screen">
        <p class="loading">{t("boot.waiting")}</p>
      </div>
    );
  }
  if ("player" in outcome) return <Viewer {...outcome} />;
  if ("message" in outcome)
    return <FaultScreen message={outcome.message} onRetry={outcome.mayPass ? again : undefined} />;
  if (outcome.refusal === "join_code_needed") return <JoinCodeScreen onAdmitted={again} />;
  return (
    <FaultScreen
      message={t(`refusal.${outcome.refusal}`)}
      onRetry={isTransient(outcome.refusal) ? again : undefined}
    />
  );
}

export async function start(key: string): Promise<JSX.Element> {
  document.documentElement.classList.toggle("still", settings.value.reducedMotion);
  keepForOffline();
  return <ReplayPage replayKey={key} />;
}
