// One layer of the picture, such as the floor or the bodies.
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import type { Camera } from "./camera";

export interface Layer {
  /** Runs every frame, so it must not allocate. */
  draw(scene: Scene, camera: Camera, roster: Roster): void;
}
