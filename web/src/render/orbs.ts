// The glowing food. The shader reads the core's array itself, so an orb costs no script.
import { Buffer, BufferUsage, Geometry, type Mesh, type Shader } from "pixi.js";
import { Head, Orb, type Scene } from "../core/scene";
import { FloatSheet } from "./float-sheet";
import type { Layer } from "./layer";
import { createMesh, type FrameUniforms, QUAD_INDICES, quadIndices } from "./mesh";
import { GLOWS } from "./palette";
import fragment from "./shaders/orb.frag?raw";
import vertex from "./shaders/orb.vert?raw";

export class Orbs implements Layer {
  readonly view: Mesh<Geometry, Shader>;
  private readonly sheet = new FloatSheet(2);
  private readonly indexBuffer = new Buffer({ data: quadIndices(1), usage: BufferUsage.INDEX });

  constructor(frame: FrameUniforms) {
    const glows = new FloatSheet(2);
    glows.load(Float32Array.from([...GLOWS].flatMap((rgb) => [rgb, 0])), 2 * GLOWS.length);
    const resources = { frame, uOrbs: this.sheet.source, uGlows: glows.source };
    const { indexBuffer } = this;
    this.view = createMesh({ vertex, fragment, resources }, new Geometry({ indexBuffer }));
  }

  update({ head, orbs }: Scene): void {
    const count = head[Head.orbCount];
    const indexCount = count * QUAD_INDICES;
    if (indexCount > this.indexBuffer.data.length) this.indexBuffer.data = quadIndices(2 * count);
    this.sheet.load(orbs, count * Orb.size);
    this.view.geometry.indexCount = indexCount;
    this.view.visible = count > 0;
  }
}
