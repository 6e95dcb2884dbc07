#version 300 es
// The start of every vertex shader.
precision highp sampler2D;
uniform vec4 uView;   // the camera's place, and half of the visible width and height
uniform vec4 uFrame;  // seconds, world units to a canvas pixel, 1 if lively, 1 if detailed

// Which corner of its quad this vertex is, from (-1, -1) to (1, 1).
vec2 corner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

// The nth texel of a DataTexture.
vec4 fetch(sampler2D data, int nth) {
  return texelFetch(data, ivec2(nth & 1023, nth >> 10), 0);
}

// The clock of whatever pulses or flickers. It stands still under reduced motion.
float waveSeconds() {
  return uFrame.x * uFrame.z;
}

vec4 project(vec2 world) {
  return vec4((world - uView.xy) / uView.zw * vec2(1.0, -1.0), 0.0, 1.0);
}

// A float holds a 24-bit colour exactly.
vec3 unpackColour(float rgb) {
  return mod(floor(rgb / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
}
