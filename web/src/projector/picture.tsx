// The picture: the snake that the server's director follows, or the whole field.
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Header } from "../core/scene";
import { FieldPainter } from "../field/field-painter";
import type { Stage } from "../render/stage";
import type { Game } from "../session/game";
import { usePolled } from "../ui/refresh";
import { TextWithNames } from "../ui/text-with-names";
import { SmoothOutlines } from "./smooth-outlines";

/** Any character, and what a presenter's remote sends. The rest is left to the browser. */
const SWITCHING_KEYS = /^(.|Enter|Arrow(Left|Right)|Page(Up|Down))$/u;

/** A click, a tap or a key switches it. The address keeps the choice through a reload. */
function useFieldChosen(): boolean {
  const [chosen, setChosen] = useState(
    new URLSearchParams(location.search).get("view") === "field",
  );
  useLayoutEffect(() => {
    const toggle = (): void => {
      const address = new URL(location.href);
      if (chosen) address.searchParams.delete("view");
      else address.searchParams.set("view", "field");
      history.replaceState(null, "", address);
      setChosen(!chosen);
    };
    const onKey = ({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (SWITCHING_KEYS.test(key) && !(repeat || ctrlKey || metaKey || altKey)) toggle();
    };
    const listening = new AbortController();
    document.addEventListener("click", toggle, { signal: listening.signal });
    document.addEventListener("keydown", onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [chosen]);
  return chosen;
}

interface Props {
  game: Game;
  /** Null where there is no WebGL. */
  stage: Stage | null;
  /** What lies over the picture. */
  children: ComponentChildren;
}

export function Picture({ game, stage, children }: Props): JSX.Element {
  const stageHolder = useRef<HTMLDivElement>(null);
  const fieldCanvas = useRef<HTMLCanvasElement>(null);
  const { roster } = game.visibleSnakes;
  const watched = usePolled(() => roster.get(game.scene().header[Header.followedKey]), 250);
  const isEmpty = !watched && game.state.overview.length === 0;
  const showsField = useFieldChosen() || !stage || isEmpty;
  const latest = useRef(showsField);
  latest.current = showsField;

  useEffect(() => {
    if (stage) stageHolder.current?.replaceChildren(stage.canvas);
    const painter = new FieldPainter(fieldCanvas.current as HTMLCanvasElement);
    const outlines = new SmoothOutlines();
    let request = 0;
    const frame = (nowMs: number): void => {
      request = requestAnimationFrame(frame);
      game.advance(nowMs, null);
      const scene = game.scene();
      painter.paint(
        scene,
        outlines.at(game.state.overview, nowMs),
        latest.current ? "whole" : "inset",
      );
      if (latest.current) stage?.cut();
      else if (scene.header[Header.viewHalf] > 0) stage?.draw(scene, roster, nowMs);
    };
    request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }, [game, stage, roster]);

  return (
    <div class="picture" data-view={showsField ? "field" : "director"}>
      <div class="director" ref={stageHolder} aria-hidden="true" />
      <canvas class="whole-field" ref={fieldCanvas} role="img" aria-label={t("hud.map")} />
      {!showsField && watched && (
        <p class="sentence shown-snake">
          <TextWithNames text={t("watch.who")} names={{ watched }} />
        </p>
      )}
      {isEmpty && <p class="sentence shown-snake">{t("watch.nobody")}</p>}
      {children}
    </div>
  );
}
