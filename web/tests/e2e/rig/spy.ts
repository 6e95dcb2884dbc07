// Reads the game from inside the page, by keeping hold of the page's newest core: the menu's
// until a game is joined.
import type { Page } from "@playwright/test";
import type { CoreExports } from "../../../src/core/core";
import { Header, Orb, Point, PowerUp, Snake, Zone } from "../../../src/core/scene";

export interface Spot {
  x: number;
  y: number;
  radius: number;
}

export interface SeenSnake {
  key: number;
  heading: number;
  boost: number;
  mass: number;
  /** Head first. */
  body: Spot[];
}

export interface Sight {
  own: SeenSnake | undefined;
  others: SeenSnake[];
  orbs: Spot[];
  zones: Spot[];
  /** `power` is an index into POWERS. */
  powerUps: (Spot & { power: number })[];
  viewHalf: number;
  borderRadius: number;
  desyncs: number;
  tick: number;
  inKillCam: boolean;
}

declare global {
  interface Window {
    /** Oldest first. */
    cores: CoreExports[];
    look(core?: CoreExports): Sight;
    /** Every text painted on a canvas. */
    painted: string[];
  }
}

export async function plantSpy(page: Page): Promise<void> {
  await page.addInitScript(
    ({ Header, Orb, Point, PowerUp, Snake, Zone }) => {
      window.painted = [];
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...call) {
        window.painted.push(call[0]);
        fillText.apply(this, call);
      };

      window.cores = [];
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (async (module: WebAssembly.Module) => {
        const instance = await instantiate(module);
        window.cores.push(instance.exports as unknown as CoreExports);
        return instance;
      }) as typeof instantiate;

      const spot = ([x, y, radius]: Float32Array) => ({ x, y, radius });

      window.look = (core = window.cores[window.cores.length - 1]) => {
        const rows = (address: number, count: number, size: number) =>
          Array.from(
            { length: count },
            (_, row) => new Float32Array(core.memory.buffer, address + 4 * row * size, size),
          );
        const [header] = rows(core.coil_scene(), 1, Header.size);
        const points = rows(core.coil_points(), header[Header.pointCount], Point.size).map(spot);
        const snakes = rows(core.coil_snakes(), header[Header.snakeCount], Snake.size).map(
          (row) => ({
            key: row[Snake.key],
            heading: row[Snake.heading],
            boost: row[Snake.boost],
            mass: row[Snake.mass],
            body: points.slice(
              row[Snake.firstPoint],
              row[Snake.firstPoint] + row[Snake.pointCount],
            ),
          }),
        );
        return {
          own: snakes.find(({ key }) => key === header[Header.ownKey]),
          others: snakes.filter(({ key }) => key !== header[Header.ownKey]),
          orbs: rows(core.coil_orbs(), header[Header.orbCount], Orb.size).map(spot),
          zones: rows(core.coil_zones(), header[Header.zoneCount], Zone.size).map((row) =>
            spot(row.subarray(Zone.x)),
          ),
          powerUps: rows(core.coil_power_ups(), header[Header.powerUpCount], PowerUp.size).map(
            (row) => ({ ...spot(row), power: row[PowerUp.power] }),
          ),
          viewHalf: header[Header.viewHalf],
          borderRadius: header[Header.borderHalfWidth],
          desyncs: header[Header.desyncs],
          tick: header[Header.tick],
          inKillCam: header[Header.inKillCam] > 0,
        };
      };
    },
    { Header, Orb, Point, PowerUp, Snake, Zone },
  );
}
