// A skin on a swimming snake, drawn by the game's own renderer.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Profile } from "../core/events";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import type { Skin } from "./skin";
import { SWIMMER_KEY, Swimmer } from "./swimmer";

/** Made once and kept: a browser allows few WebGL contexts, and takes the oldest, the arena's. */
let studio: Promise<Stage | undefined> | undefined;

/** Draws into `frame` until the returned function is called. */
function film(frame: HTMLElement, model: Profile): () => void {
  studio ??= Stage.create(document.createElement("canvas")).catch(() => {
    // The editor works without its picture, and the graphics may be back by its next opening.
    studio = undefined;
    return undefined;
  });
  const roster = new Map([[SWIMMER_KEY, model]]);
  const swimmer = new Swimmer();
  const startMs = performance.now();
  let filming = true;

  studio.then((stage) => {
    if (!stage || !filming) return;
    frame.append(stage.canvas);
    const draw = (nowMs: number): void => {
      if (!filming) return;
      requestAnimationFrame(draw);
      stage.draw(swimmer.at((nowMs - startMs) / 1000), roster, nowMs);
    };
    const { reducedMotion } = settings.value;
    stage.configure({ quality: "high", reducedMotion, debugShapes: false });
    requestAnimationFrame(draw);
  });
  return () => {
    filming = false;
  };
}

export function SkinPreview({ skin }: { skin: Skin }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const model = useRef<Profile>({ name: "", colour: 0, bot: false, skin }).current;
  model.skin = skin;
  useLayoutEffect(() => film(frame.current as HTMLElement, model), [model]);
  useLayoutEffect(() => void studio?.then((stage) => stage?.cut()), [skin.trail]);
  return <div ref={frame} class="skin-preview" role="img" aria-label={t("skin.preview")} />;
}
