// Spreads an orb's quad over its halo, which breathes.
in vec3 aDisc;  // x, y, radius
in vec3 aLook;  // colour, alpha, phase
out vec4 vSpot;  // offset in radii, a pixel in radii, the halo's reach in radii
out vec4 vColour;

void main() {
  float reach = 4.2 + 0.6 * sin(2.5 * uFrame.x + 6.2832 * aLook.z);
  vSpot = vec4(aCorner * reach, uFrame.y / max(aDisc.z, 0.01), reach);
  vColour = vec4(unpackColour(aLook.x), aLook.y);
  gl_Position = project(aDisc.xy + vSpot.xy * aDisc.z);
}
