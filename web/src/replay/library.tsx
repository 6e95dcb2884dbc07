// The clips that this browser has saved, and the way to open a file.

import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { replayUrl } from "../api/replays";
import { forgetClip, isLocal, type SavedClip, savedClips } from "../clips/saved-clips";
import { formatNumber, formatTime } from "../i18n/format";
import { IconButton } from "../ui/icons";
import { useRefresh } from "../ui/refresh";
import { dropRepeatedClicks } from "../ui/single-action";
import { siteName } from "../ui/site";
import "./library.css";

function ClipRow({
  clip: { key, savedAt, size, kills },
  onForgotten,
}: {
  clip: SavedClip;
  onForgotten(): void;
}): JSX.Element {
  const forget = (): void => {
    if (confirm(t(isLocal(key) ? "replay.delete_sure" : "replay.forget_sure")))
      forgetClip(key).finally(onForgotten);
  };
  return (
    <li>
      <a href={replayUrl(key)}>
        {formatTime(savedAt)}
        <small>{`${t("hud.size")} ${formatNumber(size)} · ${t("round.kills", { count: kills })}`}</small>
      </a>
      <IconButton icon="close" label={t("replay.forget")} onClick={forget} />
    </li>
  );
}

export function Library({ onFile }: { onFile(file: File): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const refresh = useRefresh();
  const clips = savedClips();
  useEffect(() => {
    document.title = `${t("replay.title")} · ${siteName()}`;
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, [refresh]);
  const pick = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const [file] = currentTarget.files ?? [];
    if (file) onFile(file);
  };
  return (
    <div class="screen" onClickCapture={dropRepeatedClicks}>
      <section class="card replay-library">
        <h1>{t("replay.title")}</h1>
        <p>{t("replay.about")}</p>
        {clips.length > 0 && (
          <ul>
            {clips.map((clip) => (
              <ClipRow key={clip.key} clip={clip} onForgotten={refresh} />
            ))}
          </ul>
        )}
        {/* With `accept`, iOS would offer no file of a type that it does not know. */}
        <input ref={picker} type="file" hidden onChange={pick} />
        <button type="button" class="primary" onClick={() => picker.current?.click()}>
          {t("replay.open")}
        </button>
        <a class="results-link" href="./">
          {t("action.menu")}
        </a>
      </section>
    </div>
  );
}
