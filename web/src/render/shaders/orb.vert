// Spreads an orb's quad over its halo, and makes it breathe.
uniform sampler2D uOrbs;  // three texels each: x and y, radius and hue, alpha and phase
uniform sampler2D uGlows;
out vec4 vSpot;  // offset in radii, a pixel in radii, the halo's reach in radii
out vec4 vColour;

void main() {
  int orb = 3 * (gl_VertexID >> 2);
  vec2 sizeAndHue = fetch(uOrbs, orb + 1).xy;
  vec3 disc = vec3(fetch(uOrbs, orb).xy, sizeAndHue.x);
  vec3 look = vec3(fetch(uGlows, int(sizeAndHue.y)).x, fetch(uOrbs, orb + 2).xy);

  float breath = sin(2.5 * waveSeconds() + 6.2832 * look.z);
  float radius = max(disc.z * (1.08 + 0.12 * breath), 0.01);
  // The halo of a big orb is narrower, or a corpse would be one blur.
  float reach = mix(2.2, 3.9 - min(disc.z / 22.0, 1.0) + 0.35 * breath, uFrame.w);
  vec2 sway = 1.6 * sin(vec2(1.1, 1.5) * waveSeconds() + vec2(40.0, 70.0) * look.z);
  vSpot = vec4(corner() * reach, uFrame.y / radius, reach);
  vColour = vec4(unpackColour(look.x), look.y);
  gl_Position = project(disc.xy + sway + vSpot.xy * radius);
}
