#version 300 es
// The start of every fragment shader. Colours are premultiplied, so with alpha 0 they add light.
precision highp float;
out vec4 finalColor;

// 1 within a shape and 0 outside, blended over one pixel. `beyond` is the distance past its edge.
float inside(float beyond, float pixel) {
  return clamp(0.5 - beyond / pixel, 0.0, 1.0);
}

// Falls smoothly from 1 at 0 to nothing at 1.
float falloff(float share) {
  float rest = clamp(1.0 - share, 0.0, 1.0);
  return rest * rest;
}
