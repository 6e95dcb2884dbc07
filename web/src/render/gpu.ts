// The WebGL context, and what every shader knows of the frame.

/** Shaders' clocks wrap here, before a float gets coarse; their waves all fit this period. */
export const CLOCK_PERIOD_SECONDS = 400 * Math.PI;

/** prelude.vert describes the uniforms. */
export interface Gpu {
  readonly gl: WebGL2RenderingContext;
  readonly uView: Float32Array;
  readonly uFrame: Float32Array;
  /** Of the 32 that WebGL 2 guarantees. */
  usedTextureUnits: number;
}

/** For a context that is new, or has just been restored. */
export function createGpu(gl: WebGL2RenderingContext): Gpu {
  gl.enable(gl.BLEND);
  // Colours are premultiplied.
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return { gl, uView: new Float32Array(4), uFrame: new Float32Array(4), usedTextureUnits: 0 };
}
