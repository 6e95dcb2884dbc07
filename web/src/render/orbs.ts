// The glowing food. The shader reads the core's array itself, so an orb costs no script.
import { GLOWS } from "../core/palette";
import { Header, Orb, type Scene } from "../core/scene";
import { DataTexture } from "./data-texture";
import type { Gpu } from "./gpu";
import type { Layer } from "./layer";
import { Mesh } from "./mesh";
import { layoutDefines } from "./program";
import fragment from "./shaders/orb.frag?raw";
import orbShader from "./shaders/orb.vert?raw";

export class Orbs implements Layer {
  private readonly texture: DataTexture;
  private readonly mesh: Mesh;

  constructor(gpu: Gpu) {
    this.texture = new DataTexture(gpu, 2);
    const uGlows = new DataTexture(gpu, 2);
    uGlows.load(Float32Array.from([...GLOWS].flatMap((rgb) => [rgb, 0])), 2 * GLOWS.length);
    const vertex = layoutDefines("ORB", Orb) + orbShader;
    this.mesh = new Mesh(gpu, { vertex, fragment, textures: { uOrbs: this.texture, uGlows } });
  }

  draw({ header, orbs }: Scene): void {
    const count = header[Header.orbCount];
    this.texture.load(orbs, count * Orb.size);
    this.mesh.drawQuads(count);
  }
}
