// Reads the game from inside the page, by keeping hold of the page's newest core: the menu's
// until a game is joined.
import type { Page } from "@playwright/test";
import type { CoreExports } from "../../../src/core/core";
import { Head, Orb, Point, Snake } from "../../../src/core/scene";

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
  viewHalf: number;
  borderRadius: number;
  desyncs: number;
  tick: number;
  replaying: boolean;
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
    ({ Head, Orb, Point, Snake }) => {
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
        const [head] = rows(core.coil_scene(), 1, Head.size);
        const points = rows(core.coil_points(), head[Head.pointCount], Point.size).map(spot);
        const snakes = rows(core.coil_snakes(), head[Head.snakeCount], Snake.size).map((row) => ({
          key: row[Snake.key],
          heading: row[Snake.heading],
          boost: row[Snake.boost],
          mass: row[Snake.mass],
          body: points.slice(row[Snake.firstPoint], row[Snake.firstPoint] + row[Snake.pointCount]),
        }));
        return {
          own: snakes.find(({ key }) => key === head[Head.ownKey]),
          others: snakes.filter(({ key }) => key !== head[Head.ownKey]),
          orbs: rows(core.coil_orbs(), head[Head.orbCount], Orb.size).map(spot),
          viewHalf: head[Head.viewHalf],
          borderRadius: head[Head.borderHalfWidth],
          desyncs: head[Head.desyncs],
          tick: head[Head.tick],
          replaying: head[Head.replaying] > 0,
        };
      };
    },
    { Head, Orb, Point, Snake },
  );
}
