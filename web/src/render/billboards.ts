// Pictures that stand on a point of the world, and keep their size on screen: names and icons.
import { Batch } from "./batch";
import type { Gpu } from "./gpu";
import fragment from "./shaders/billboard.frag?raw";
import vertex from "./shaders/billboard.vert?raw";
import type { Texture } from "./texture";

/** Fill `next`, then call `add`. */
export class Billboards {
  /** The middle of its foot and its size, in world units; and its part of the texture, from 0 to 1. */
  readonly next = {
    x: 0.5,
    y: 0.5,
    width: 0.5,
    height: 0.5,
    radians: 0,
    opacity: 1,
    patchLeft: 0,
    patchTop: 0,
    patchWidth: 1,
    patchHeight: 1,
  };
  private readonly batch: Batch;

  constructor(gpu: Gpu, uPicture: Texture) {
    const fields = { aBox: 4, aLook: 2, aPatch: 4 } as const;
    this.batch = new Batch(gpu, { vertex, fragment, textures: { uPicture } }, fields);
  }

  add(): void {
    const { next, batch } = this;
    const { record } = batch;
    record[0] = next.x;
    record[1] = next.y;
    record[2] = next.width;
    record[3] = next.height;
    record[4] = next.radians;
    record[5] = next.opacity;
    record[6] = next.patchLeft;
    record[7] = next.patchTop;
    record[8] = next.patchWidth;
    record[9] = next.patchHeight;
    batch.quad();
  }

  flush(): void {
    this.batch.flush();
  }
}
