// Spreads an orb's quad over its halo, and makes it breathe.
in vec3 aDisc;  // x, y, radius
in vec3 aLook;  // colour, alpha, phase
out vec4 vSpot;  // offset in radii, a pixel in radii, the halo's reach in radii
out vec4 vColour;

void main() {
  float breath = sin(2.5 * waveSeconds() + 6.2832 * aLook.z);
  float radius = max(aDisc.z * (1.08 + 0.12 * breath), 0.01);
  // The halo of a big orb is narrower, or a corpse would be one blur.
  float reach = mix(2.2, 3.9 - min(aDisc.z / 22.0, 1.0) + 0.35 * breath, uFrame.w);
  vec2 sway = 1.6 * sin(vec2(1.1, 1.5) * waveSeconds() + vec2(40.0, 70.0) * aLook.z);
  vSpot = vec4(aCorner * reach, uFrame.y / radius, reach);
  vColour = vec4(unpackColour(aLook.x), aLook.y);
  gl_Position = project(aDisc.xy + sway + vSpot.xy * radius);
}
