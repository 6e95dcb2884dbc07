// One layer of the picture, such as the floor or the bodies.
import type { Container } from "pixi.js";
import type { Roster } from "../core/events";
import type { Scene } from "../core/scene";
import type { Camera } from "./camera";

export interface Layer {
  readonly view: Container;
  /** Runs every frame, so it must not allocate. */
  update(scene: Scene, camera: Camera, roster: Roster): void;
}
