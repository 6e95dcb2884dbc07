// The glowing food. The shader reads the core's array itself, so an orb costs no script.
import { Buffer, BufferUsage, Geometry, type Mesh, type Shader } from "pixi.js";
import { GLOWS } from "../core/palette";
import { Header, Orb, type Scene } from "../core/scene";
import { DataTexture } from "./data-texture";
import type { Layer } from "./layer";
import { createMesh, type FrameUniforms, layoutDefines, QUAD_INDICES, quadIndices } from "./mesh";
import fragment from "./shaders/orb.frag?raw";
import orbShader from "./shaders/orb.vert?raw";

export class Orbs implements Layer {
  readonly view: Mesh<Geometry, Shader>;
  private readonly texture = new DataTexture(2);
  private readonly indexBuffer = new Buffer({ data: quadIndices(1), usage: BufferUsage.INDEX });

  constructor(frame: FrameUniforms) {
    const glows = new DataTexture(2);
    glows.load(Float32Array.from([...GLOWS].flatMap((rgb) => [rgb, 0])), 2 * GLOWS.length);
    const resources = { frame, uOrbs: this.texture.source, uGlows: glows.source };
    const { indexBuffer } = this;
    const vertex = layoutDefines("ORB", Orb) + orbShader;
    this.view = createMesh({ vertex, fragment, resources }, new Geometry({ indexBuffer }));
  }

  update({ header, orbs }: Scene): void {
    const count = header[Header.orbCount];
    const indexCount = count * QUAD_INDICES;
    if (indexCount > this.indexBuffer.data.length) this.indexBuffer.data = quadIndices(2 * count);
    this.texture.load(orbs, count * Orb.size);
    this.view.geometry.indexCount = indexCount;
    this.view.visible = count > 0;
  }
}
