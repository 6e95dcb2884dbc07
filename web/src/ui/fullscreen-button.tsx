// The button that enters and leaves full screen.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const CORNERS_OUT = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const CORNERS_IN = "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4";

/** Nothing where the page cannot fill the screen, as on an iPhone. */
export function FullscreenButton(): JSX.Element | null {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  if (!document.fullscreenEnabled) return null;

  const label = t(full ? "settings.leave_fullscreen" : "settings.fullscreen");
  return (
    <button
      type="button"
      class="round fullscreen"
      aria-label={label}
      title={label}
      onClick={() =>
        full ? document.exitFullscreen() : document.documentElement.requestFullscreen()
      }
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={full ? CORNERS_IN : CORNERS_OUT} />
      </svg>
    </button>
  );
}
