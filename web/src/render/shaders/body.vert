// Spreads a rib across a body, and past it for the shadow and the glows.
in vec4 aSpine;    // x, y, and the unit direction towards the head
in vec3 aShape;    // radius, segments from the head, curvature
in vec3 aLook;     // boost, seconds of shield, the glow's colour
in vec2 aSkin;     // the row of the skin sheet, the length of the pattern
out vec4 vOffset;  // from the spine: across and along the body, then in the world's axes
out vec4 vShape;   // radius, segments from the head times the spread, boost, shield
out vec4 vGlow;    // the colour, and the spread
out vec3 vSkin;    // aSkin, and 1 if detailed
out vec4 vFrame;   // seconds, units to a pixel, the ribbon's reach in radii to each side

void main() {
  // The shield flickers through its last second.
  float shield = min(aLook.y * 4.0, 1.0);
  shield *= aLook.y < 1.0 ? 0.65 + 0.35 * cos(aLook.y * 18.85 * uFrame.z) : 1.0;

  float aura = max(1.1 + 1.3 * aLook.x, 1.75 * step(0.001, shield));

  // Inside a bend the ribbon stops short of the bend's centre, past which it would fold over.
  vec2 toCentre = 1.0 / max(vec2(-1.0, 1.0) * aShape.z * aShape.x, 0.01);
  vec2 reach = clamp(0.8 * toCentre, 1.1, max(1.15 + 0.3 * uFrame.w, aura));
  reach = min(reach, 0.95 * toCentre);

  vec2 offset = aCorner * aShape.x * (aCorner.x < 0.0 ? reach.x : reach.y);
  vec2 world = offset.x * vec2(-aSpine.w, aSpine.z) + offset.y * aSpine.zw;
  vOffset = vec4(offset, world);
  // In a bend the ribs fan out. Weighting by their spread keeps stripes straight across a quad.
  float spread = 1.0 - aShape.z * offset.x;
  vShape = vec4(aShape.x, aShape.y * spread, aLook.x, shield);
  vGlow = vec4(unpackColour(aLook.z), spread);
  vSkin = vec3(aSkin, uFrame.w);
  vFrame = vec4(waveSeconds(), uFrame.y, reach);
  gl_Position = project(aSpine.xy + world);
}
