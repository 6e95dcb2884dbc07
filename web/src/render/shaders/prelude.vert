// The start of every vertex shader.
in vec2 aCorner;
uniform vec4 uView;   // the camera's place, and half of the visible width and height
uniform vec4 uFrame;  // seconds, world units to a canvas pixel, 1 if lively, 1 if detailed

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
