// Covers a ring, or the whole screen for a safe zone, whose outside is marked.
in vec4 aBox;     // the centre, half the width and height
in vec3 aLook;    // kind, 1 if round, colour
out vec4 vPlace;  // from the centre, and half the width and height
out vec4 vLook;   // kind, 1 if round, units to a pixel, seconds
out vec3 vColour;

void main() {
  vec2 world = int(aLook.x) == ZONE_SAFE ? uView.xy + corner() * uView.zw
                                         : aBox.xy + corner() * (aBox.zw + float(ZONE_GLOW));
  vPlace = vec4(world - aBox.xy, aBox.zw);
  vLook = vec4(aLook.xy, uFrame.y, waveSeconds());
  vColour = unpackColour(aLook.z);
  gl_Position = project(world);
}
