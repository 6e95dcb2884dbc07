// Spreads an orb's quad over its halo, and makes it breathe.
uniform sampler2D uOrbs;  // the scene's orbs, two floats to a texel
uniform sampler2D uGlows;
out vec4 vSpot;  // offset in radii, a pixel in radii, the halo's reach in radii
out vec4 vColour;

float orbField(int field) {
  return fetch(uOrbs, (gl_VertexID >> 2) * (ORB_SIZE / 2) + field / 2)[field % 2];
}

void main() {
  vec3 disc = vec3(orbField(ORB_X), orbField(ORB_Y), orbField(ORB_RADIUS));
  vec3 look = vec3(fetch(uGlows, int(orbField(ORB_HUE))).x, orbField(ORB_ALPHA), orbField(ORB_PHASE));

  float breath = sin(2.5 * waveSeconds() + 6.2832 * look.z);
  float radius = max(disc.z * (1.08 + 0.12 * breath), 0.01);
  // The halo of a big orb is narrower, or a corpse would be one blur.
  float reach = mix(2.2, 3.9 - min(disc.z / 22.0, 1.0) + 0.35 * breath, uFrame.w);
  vec2 sway = 1.6 * sin(vec2(1.1, 1.5) * waveSeconds() + vec2(40.0, 70.0) * look.z);
  vSpot = vec4(corner() * reach, uFrame.y / radius, reach);
  vColour = vec4(unpackColour(look.x), look.y);
  gl_Position = project(disc.xy + sway + vSpot.xy * radius);
}
