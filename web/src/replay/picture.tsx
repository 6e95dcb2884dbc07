// A replay's picture, and the pointer and keys that move its camera.
import { t } from "i18next";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Header, headPoint, Point, type Scene, Snake } from "../core/scene";
import { FieldPainter } from "../field/field-painter";
import { FreeCamera } from "../input/free-camera";
import type { Stage } from "../render/stage";
import { IconButton } from "../ui/icons";
import type { Player } from "./player";

/** How near to a snake a tap must be. */
const REACH_PX = 28;
const ZOOM_STEP = 1.4;

interface Spot {
  key: number;
  x: number;
  y: number;
}

function spotsInScene(scene: Scene): Spot[] {
  const spots: Spot[] = [];
  for (let at = 0; at < scene.snakes.length; at += Snake.size) {
    for (let nth = 0; nth < scene.snakes[at + Snake.pointCount]; nth++) {
      const point = headPoint(scene, at) + nth * Point.size;
      spots.push({
        key: scene.snakes[at + Snake.key],
        x: scene.points[point + Point.x],
        y: scene.points[point + Point.y],
      });
    }
  }
  return spots;
}

function followNearest(
  player: Player,
  spots: Spot[],
  x: number,
  y: number,
  unitsPerPx: number,
): void {
  const distance = (spot: Spot): number => Math.hypot(spot.x - x, spot.y - y) / unitsPerPx;
  const [nearest] = spots
    .filter((spot) => distance(spot) < REACH_PX)
    .sort((one, other) => distance(one) - distance(other));
  if (nearest) player.followSnake(nearest.key);
}

interface Props {
  player: Player;
  stage: Stage;
  /** Of the whole field. */
  fieldCanvas: HTMLCanvasElement;
  /** A video is of one canvas, so the picture then takes no clicks that would change it. */
  isFilmed: boolean;
}

export function Picture({ player, stage, fieldCanvas, isFilmed }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const free = useRef<FreeCamera | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    surface.current?.replaceChildren(stage.canvas);
    field.current?.replaceChildren(fieldCanvas);
    const letGo = (): void => {
      if (player.view === "follow") player.change({ view: "free" });
    };
    const camera = new FreeCamera(
      surface.current as HTMLElement,
      signal,
      letGo,
      (x, y, unitsPerPx) => {
        if (player.scene) followNearest(player, spotsInScene(player.scene), x, y, unitsPerPx);
      },
    );
    camera.onZoomed = letGo;
    free.current = camera;

    const painter = new FieldPainter(fieldCanvas);
    const clickField = ({ offsetX, offsetY }: MouseEvent): void => {
      const { unitsPerPx } = painter;
      const heads = (player.boards.overview ?? []).map(({ key, points: [x, y] }) => ({
        key,
        x,
        y,
      }));
      const [x, y] = [
        offsetX - fieldCanvas.clientWidth / 2,
        offsetY - fieldCanvas.clientHeight / 2,
      ];
      followNearest(player, heads, x * unitsPerPx, y * unitsPerPx, unitsPerPx);
    };
    fieldCanvas.addEventListener("click", clickField, { signal });

    let [request, lastMs, clockMs] = [0, performance.now(), 0];
    const frame = (nowMs: number): void => {
      request = requestAnimationFrame(frame);
      const elapsedMs = Math.max(nowMs - lastMs, 0);
      lastMs = nowMs;
      // Sparks and glints stand still in a pause.
      if (player.playing) clockMs += elapsedMs;
      const { scene, view } = player;
      if (scene) moveCamera(camera, scene, view === "free", elapsedMs / 1000);
      player.advance(elapsedMs / 1000, camera);
      if (!scene) return;
      if (view === "field") painter.paint(scene, player.boards.overview ?? [], "whole");
      else if (scene.header[Header.viewHalf] > 0)
        stage.draw(scene, player.visibleSnakes.roster, clockMs);
    };
    request = requestAnimationFrame(frame);
    return () => {
      cancelAnimationFrame(request);
      listening.abort();
    };
  }, [player, stage, fieldCanvas]);

  const isFree = player.view === "free";
  // The arrow keys then move the camera, unless the player is in the middle of choosing with them.
  useEffect(() => {
    if (isFree && !document.activeElement?.matches("select")) surface.current?.focus();
  }, [isFree]);
  return (
    <div class="replay-picture" data-view={player.view}>
      {/* With the focus, it takes the arrow keys for a free camera. */}
      <div
        ref={surface}
        class="replay-stage"
        role="img"
        aria-label={t("replay.picture")}
        tabIndex={isFree ? 0 : undefined}
      />
      <div ref={field} class="replay-field" inert={isFilmed} role="img" aria-label={t("hud.map")} />
      {isFree && (
        <div class="replay-zoom">
          <IconButton
            icon="plus"
            label={t("replay.zoom_in")}
            onClick={() => free.current?.zoom(1 / ZOOM_STEP)}
          />
          <IconButton
            icon="minus"
            label={t("replay.zoom_out")}
            onClick={() => free.current?.zoom(ZOOM_STEP)}
          />
        </div>
      )}
    </div>
  );
}

/** While a snake is followed, the free camera goes along, so that it starts from there. */
function moveCamera(camera: FreeCamera, { header }: Scene, isFree: boolean, seconds: number): void {
  if (isFree)
    camera.advance(seconds, header[Header.borderHalfWidth], header[Header.borderHalfHeight]);
  else
    [camera.x, camera.y, camera.view] = [
      header[Header.cameraX],
      header[Header.cameraY],
      header[Header.viewHalf],
    ];
}
