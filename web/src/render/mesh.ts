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
  resources: Record<string, UniformGroup | TextureSource>;
}

/** The layout of one of the scene's structs as GLSL macros, such as `ORB_RADIUS` and `ORB_SIZE`. */
export function layoutDefines(prefix: string, layout: Record<string, number>): string {
  return Object.entries(layout)
    .map(([field, offset]) => `#define ${prefix}_${field.toUpperCase()} ${offset}\n`)
    .join("");
}

export function createMesh(
  { vertex, fragment, resources }: Material,
  geometry: Geometry,
): Mesh<Geometry, Shader> {
  const glProgram = GlProgram.from({
    vertex: vertexPrelude + vertex,
    fragment: fragmentPrelude + fragment,
    preferredFragmentPrecision: "highp",
  });
  return new Mesh({ geometry, shader: new Shader({ glProgram, resources }) });
}

/** The attributes that a vertex's record holds, in order, with the number of floats in each. */
export type Fields = Record<string, 2 | 3 | 4>;

export function recordFloats(fields: Fields): number {
  return Object.values(fields).reduce((sum, size) => sum + size, 0);
}

export function recordGeometry(fields: Fields, buffer: Buffer, indexBuffer: Buffer): Geometry {
  const geometry = new Geometry({ indexBuffer });
  let offset = 0;
  for (const [name, size] of Object.entries(fields)) {
    geometry.addAttribute(name, { buffer, format: `float32x${size}`, offset });
    offset += size * Float32Array.BYTES_PER_ELEMENT;
  }
  return geometry;
}

const QUAD = [0, 1, 2, 1, 2, 3];
export const QUAD_INDICES = QUAD.length;

/** For quads of four vertices each. */
export function quadIndices(quads: number): Uint32Array {
  return new Uint32Array(quads * QUAD_INDICES).map(
    (_, i) => 4 * Math.floor(i / QUAD_INDICES) + QUAD[i % QUAD_INDICES],
  );
}
