// Fetches layers that plain free play does without, when a scene first needs them.
import { POWERS } from "@wasm/constants";
import type { Roster } from "../core/events";
import { Header, type Scene, Snake } from "../core/scene";
import { COSMETIC_PARTS, choiceIndex } from "../core/skin";
import type { Layers } from "./stage-layers";

const RETRY_MS = 3000;

export function hasZonesOrPowers({ header, snakes }: Scene): boolean {
  if (header[Header.zoneCount] > 0 || header[Header.powerUpCount] > 0) return true;
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    for (let power = 0; power < POWERS.length; power++) {
      if (snakes[at + Snake.powerSeconds + power] > 0) return true;
    }
  }
  return false;
}

export function hasCosmetics({ header, snakes }: Scene, roster: Roster): boolean {
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    const skin = roster.get(snakes[at + Snake.key] | 0)?.skin;
    for (let part = 0; skin && part < COSMETIC_PARTS.length; part++) {
      if (choiceIndex(skin, COSMETIC_PARTS[part]) > 0) return true;
    }
  }
  return false;
}

interface LayerModule {
  addLayers(layers: Layers): void;
}

export class LayerLoader {
  private module: LayerModule | null = null;
  private asked = false;
  private addedTo: Layers | null = null;

  constructor(
    private readonly isNeeded: (scene: Scene, roster: Roster) => boolean,
    private readonly load: () => Promise<LayerModule>,
  ) {}

  get loaded(): boolean {
    return this.module !== null;
  }

  /** Call before each frame. Once the module has come, it adds to each new set of layers. */
  update(layers: Layers, scene: Scene, roster: Roster): void {
    if (!this.asked && this.isNeeded(scene, roster)) this.fetch();
    if (!this.module || this.addedTo === layers) return;
    this.addedTo = layers;
    this.module.addLayers(layers);
  }

  fetch(): void {
    if (this.asked) return;
    this.asked = true;
    this.load().then(
      (module) => {
        this.module = module;
      },
      () =>
        setTimeout(() => {
          this.asked = false;
        }, RETRY_MS),
    );
  }
}
