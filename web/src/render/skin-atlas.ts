// The skins in view as a texture. A row holds a head, a pattern, and the pattern's start again.
// The red of its last texel is the choice of markings.
import { MAX_SNAKES_IN_VIEW } from "@wasm/constants";
import { PAINTS } from "../core/palette";
import { choiceIndex, type Skin } from "../core/skin";
import type { Gpu } from "./gpu";
import { Texture } from "./texture";

/** As in body.frag. */
const WIDTH = 16;
const ROWS = MAX_SNAKES_IN_VIEW;

export class SkinAtlas {
  readonly texture: Texture;
  private readonly texels = new Uint8Array(4 * WIDTH * ROWS);
  private readonly skins = new Array<Skin | null>(ROWS).fill(null);
  /** The rows from here on are as the texture has them. */
  private changedRows = 0;

  constructor(gpu: Gpu) {
    this.texture = new Texture(gpu);
    this.texture.clear(WIDTH, ROWS);
  }

  /** Holds the skin of the scene's nth snake, and gives its row as a texture coordinate. */
  place(nth: number, skin: Skin): number {
    const row = nth % ROWS;
    if (this.skins[row] !== skin) {
      this.skins[row] = skin;
      this.changedRows = Math.max(this.changedRows, row + 1);
      this.texels[4 * (row * WIDTH + WIDTH - 1)] = choiceIndex(skin, "markings");
      this.paint(row, 0, skin.head);
      for (let i = 0; i <= skin.body.length; i++) {
        this.paint(row, 1 + i, skin.body[i % skin.body.length]);
      }
    }
    return (row + 0.5) / ROWS;
  }

  flush(): void {
    if (this.changedRows > 0) this.texture.replaceRows(WIDTH, this.changedRows, this.texels);
    this.changedRows = 0;
  }

  private paint(row: number, column: number, colour: number): void {
    const at = 4 * (row * WIDTH + column);
    this.texels[at] = PAINTS[colour] >> 16;
    this.texels[at + 1] = PAINTS[colour] >> 8;
    this.texels[at + 2] = PAINTS[colour];
    this.texels[at + 3] = 255;
  }
}
