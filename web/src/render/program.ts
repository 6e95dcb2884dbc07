// Compiles the game's shaders.
import fragmentPrelude from "./shaders/prelude.frag?raw";
import vertexPrelude from "./shaders/prelude.vert?raw";

/** The layout of one of the scene's structs as GLSL macros, such as `ORB_RADIUS` and `ORB_SIZE`. */
export function layoutDefines(prefix: string, layout: Record<string, number>): string {
  return Object.entries(layout)
    .map(([field, offset]) => `#define ${prefix}_${field.toUpperCase()} ${offset}\n`)
    .join("");
}

function compile(gl: WebGL2RenderingContext, type: GLenum, source: string): WebGLShader {
  const shader = gl.createShader(type) as WebGLShader;
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  return shader;
}

/** Each attribute's location is its place in `attributes`. Throws if the GPU refuses a shader. */
export function linkProgram(
  gl: WebGL2RenderingContext,
  vertex: string,
  fragment: string,
  attributes: string[],
): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [
    compile(gl, gl.VERTEX_SHADER, vertexPrelude + vertex),
    compile(gl, gl.FRAGMENT_SHADER, fragmentPrelude + fragment),
  ];
  for (const shader of shaders) gl.attachShader(program, shader);
  for (const [location, name] of attributes.entries()) {
    gl.bindAttribLocation(program, location, name);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
  throw new Error([gl.getProgramInfoLog(program), ...logs].join("\n"));
}
