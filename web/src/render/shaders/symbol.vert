// Spreads a symbol's quad. A crate breathes, and has room for its halo.
in vec4 aDisc;    // the centre, radius, turn
in vec2 aState;   // opacity, the lit share of a dial
in vec3 aLook;    // glyph, backing, colour
out vec4 vSpot;   // offset in radii, a pixel in radii, seconds
out vec4 vState;  // opacity, share, glyph, backing
out vec3 vColour;

void main() {
  bool crate = int(aLook.y) == BACKING_CRATE;
  float radius = aDisc.z * (crate ? 1.05 + 0.05 * sin(3.0 * waveSeconds() + aDisc.x) : 1.0);
  vSpot = vec4(corner() * (crate ? 2.4 : 1.05), uFrame.y / radius, waveSeconds());
  vState = vec4(aState, aLook.xy);
  vColour = unpackColour(aLook.z);
  vec2 ahead = vec2(cos(aDisc.w), sin(aDisc.w));
  gl_Position = project(aDisc.xy + mat2(ahead, -ahead.y, ahead.x) * vSpot.xy * radius);
}
