// Meshes in world units, drawn by the game's own shaders.
import {
  type Buffer,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  type TextureSource,
  UniformGroup,
} from "pixi.js";
import fragmentPrelude from "./shaders/prelude.frag?raw";
import vertexPrelude from "./shaders/prelude.vert?raw";

/** Every vertex starts with an `aCorner`, and goes on with a record. */
export const CORNER_FLOATS = 2;
/** Shaders' clocks wrap here, before a float gets coarse; their waves all fit this period. */
export const CLOCK_PERIOD_SECONDS = 400 * Math.PI;

/** What every shader knows of the frame; the preludes describe each field. */
export function createFrameUniforms() {
  return new UniformGroup({
    uView: { value: new Float32Array(4), type: "vec4<f32>" },
    uFrame: { value: new Float32Array(4), type: "vec4<f32>" },
  });
}

export type FrameUniforms = ReturnType<typeof createFrameUniforms>;

export interface Material {
  vertex: string;
  fragment: string;
  /** The attributes that a record holds, in order, with the number of floats in each. */
  fields: Record<string, 2 | 3 | 4>;
  resources: Record<string, UniformGroup | TextureSource>;
}

export function recordFloats(fields: Material["fields"]): number {
  return Object.values(fields).reduce((sum, size) => sum + size, 0);
}

export function createMesh(
  { vertex, fragment, fields, resources }: Material,
  buffer: Buffer,
  indexBuffer: Buffer,
): Mesh<Geometry, Shader> {
  const geometry = new Geometry({ indexBuffer });
  let offset = 0;
  for (const [name, size] of Object.entries({ aCorner: CORNER_FLOATS, ...fields })) {
    geometry.addAttribute(name, { buffer, format: `float32x${size as 2 | 3 | 4}`, offset });
    offset += size * Float32Array.BYTES_PER_ELEMENT;
  }
  const glProgram = GlProgram.from({
    vertex: vertexPrelude + vertex,
    fragment: fragmentPrelude + fragment,
    preferredFragmentPrecision: "highp",
  });
  return new Mesh({ geometry, shader: new Shader({ glProgram, resources }) });
}
