// Fetches the layers for zones and powers, which plain free play does without.
import { POWERS } from "@wasm/constants";
import { Header, type Scene, Snake } from "../core/scene";
import type { createModeLayers } from "./mode-layers";

const RETRY_MS = 3000;

function hasZonesOrPowers({ header, snakes }: Scene): boolean {
  if (header[Header.zoneCount] > 0 || header[Header.powerUpCount] > 0) return true;
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    for (let power = 0; power < POWERS.length; power++) {
      if (snakes[at + Snake.powerSeconds + power] > 0) return true;
    }
  }
  return false;
}

export class ModeLayerLoader {
  /** Null until it has come. */
  create: typeof createModeLayers | null = null;
  private asked = false;

  observe(scene: Scene): void {
    if (!this.asked && hasZonesOrPowers(scene)) this.fetch();
  }

  fetch(): void {
    this.asked = true;
    import("./mode-layers").then(
      (module) => {
        this.create = module.createModeLayers;
      },
      () =>
        setTimeout(() => {
          this.asked = false;
        }, RETRY_MS),
    );
  }
}
