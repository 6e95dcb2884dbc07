// One frame of the arena as flat arrays in world units: all that the renderer and the HUD read.

/** Offsets into `Scene.head`. */
export const Head = {
  cameraX: 0,
  cameraY: 1,
  viewHalf: 2,
  borderHalfWidth: 3,
  borderHalfHeight: 4,
  borderRound: 5,
  ownKey: 6,
  mass: 7,
  stamina: 8,
  canBoost: 9,
  pingMs: 10,
  poorLink: 11,
  tick: 12,
  correction: 13,
  desyncs: 14,
  snakeCount: 15,
  pointCount: 16,
  orbCount: 17,
  /** The own snake or the watched one, or -1. */
  followedKey: 18,
  /** Of the snake that wears the crown, or -1 if that is not in view. */
  leaderKey: 19,
  replaying: 20,
  /** Left of a round, or of its podium. */
  phaseSeconds: 21,
  corrections: 22,
  chunkSize: 23,
  /** The edges of the chunks whose orbs are held. */
  windowLeft: 24,
  windowTop: 25,
  windowRight: 26,
  windowBottom: 27,
  /** The middle of its foot, and its height. */
  crownX: 28,
  crownY: 29,
  crownSize: 30,
  crownRadians: 31,
  size: 32,
} as const;

export const Snake = {
  key: 0,
  firstPoint: 1,
  pointCount: 2,
  heading: 3,
  wanted: 4,
  boost: 5,
  shieldSeconds: 6,
  mass: 7,
  frozen: 8,
  size: 9,
} as const;

export const Point = { x: 0, y: 1, radius: 2, snake: 3, size: 4 } as const;

export const Orb = { x: 0, y: 1, radius: 2, hue: 3, alpha: 4, phase: 5, size: 6 } as const;

/** The arrays may be longer than their contents: `head` holds the counts. */
export interface Scene {
  head: Float32Array;
  snakes: Float32Array;
  points: Float32Array;
  orbs: Float32Array;
}

/** The offset of the player's snake in `scene.snakes`, or -1. */
export function ownSnake({ head, snakes }: Scene): number {
  for (let at = 0; at < head[Head.snakeCount] * Snake.size; at += Snake.size) {
    if (snakes[at + Snake.key] === head[Head.ownKey]) return at;
  }
  return -1;
}

/** The offset in `scene.points` of the head of the snake at offset `snake`. */
export function headPoint(scene: Scene, snake: number): number {
  return (scene.snakes[snake + Snake.firstPoint] | 0) * Point.size;
}
