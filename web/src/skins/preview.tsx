// A skin on a moving snake, drawn by the game's own renderer.
import { t } from "i18next";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Profile } from "../core/events";
import type { Skin } from "../core/skin";
import { Stage } from "../render/stage";
import { settings } from "../settings/settings";
import { PREVIEW_KEY, PreviewScene } from "./preview-scene";

/** Made once and kept: a browser allows few WebGL contexts, and takes the oldest, the arena's. */
let sharedStage: Promise<Stage | undefined> | undefined;

/** Draws into `frame` until the returned function is called. */
function startPreview(frame: HTMLElement, model: Profile): () => void {
  sharedStage ??= Stage.create(document.createElement("canvas")).catch(() => {
    // The editor works without its picture, and the graphics may be back by its next opening.
    sharedStage = undefined;
    return undefined;
  });
  const roster = new Map([[PREVIEW_KEY, model]]);
  const scene = new PreviewScene();
  const startMs = performance.now();
  let running = true;

  sharedStage.then((stage) => {
    if (!stage || !running) return;
    frame.append(stage.canvas);
    const draw = (nowMs: number): void => {
      if (!running) return;
      requestAnimationFrame(draw);
      stage.draw(scene.at((nowMs - startMs) / 1000), roster, nowMs);
    };
    const { reducedMotion } = settings.value;
    stage.configure({ quality: "high", reducedMotion, debugShapes: false });
    requestAnimationFrame(draw);
  });
  return () => {
    running = false;
  };
}

export function SkinPreview({ skin }: { skin: Skin }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const model = useRef<Profile>({ name: "", colour: 0, bot: false, skin }).current;
  model.skin = skin;
  useLayoutEffect(() => startPreview(frame.current as HTMLElement, model), [model]);
  useLayoutEffect(() => void sharedStage?.then((stage) => stage?.cut()), [skin.trail]);
  return <div ref={frame} class="skin-preview" role="img" aria-label={t("skin.preview")} />;
}
