// The live map of a room.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { World } from "./feed";
import { LAYERS, type MapLayer, paintWorld } from "./paint-world";

const WIDTH_PX = 900;

interface Props {
  world: World | null;
  /** Whether the layers can be chosen. */
  layered?: boolean;
  onPick?(x: number, y: number): void;
}

export function WorldMap({ world, layered, onPick }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [layers, setLayers] = useState<MapLayer[]>(layered ? ["food"] : []);
  useEffect(() => {
    const ctx = canvas.current?.getContext("2d");
    if (ctx && world) paintWorld(ctx, world, layers);
  }, [world, layers]);
  if (!world) return <p class="note empty">{t("boot.waiting")}</p>;

  const pick = ({ offsetX, offsetY, currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): void =>
    onPick?.(
      ((2 * offsetX) / currentTarget.clientWidth - 1) * world.half_width,
      ((2 * offsetY) / currentTarget.clientHeight - 1) * world.half_height,
    );
  const toggle = (layer: MapLayer): void =>
    setLayers(LAYERS.filter((one) => layers.includes(one) !== (one === layer)));
  return (
    <div class="stack world">
      <canvas
        ref={canvas}
        class={world.round ? "circular" : undefined}
        width={WIDTH_PX}
        height={Math.round((WIDTH_PX * world.half_height) / world.half_width)}
        role="img"
        aria-label={t("hud.map")}
        onClick={pick}
      />
      {layered && (
        <div class="tools">
          {LAYERS.map((layer) => (
            <label key={layer} class="check">
              <input
                type="checkbox"
                checked={layers.includes(layer)}
                onChange={() => toggle(layer)}
              />
              {t(`admin.dashboard.layers.${layer}`)}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
