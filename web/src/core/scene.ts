// One frame of the arena as flat arrays in world units: all that the renderer and the HUD read.
// src/wasm/scene.hpp describes the fields. Each constant here gives their offsets in floats.
import { Header, Orb, Point, PowerUp, Snake, Zone } from "@wasm/constants";

export { Header, Orb, Point, PowerUp, Snake, Zone };

/** The arrays may be longer than their contents: `header` holds the counts. */
export interface Scene {
  header: Float32Array;
  snakes: Float32Array;
  points: Float32Array;
  orbs: Float32Array;
  zones: Float32Array;
  powerUps: Float32Array;
}

/** The offset of the player's snake in `scene.snakes`, or -1. */
export function ownSnake({ header, snakes }: Scene): number {
  for (let at = 0; at < header[Header.snakeCount] * Snake.size; at += Snake.size) {
    if (snakes[at + Snake.key] === header[Header.ownKey]) return at;
  }
  return -1;
}

/** The offset in `scene.points` of the head of the snake at offset `snake`. */
export function headPoint(scene: Scene, snake: number): number {
  return (scene.snakes[snake + Snake.firstPoint] | 0) * Point.size;
}
