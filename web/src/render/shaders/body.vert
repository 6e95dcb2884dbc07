// Spreads a rib across a body, and past it for the shadow and the glows.
in vec4 aSpine;  // x, y, and the unit direction towards the head
in vec4 aShape;  // radius, segments from the head, boost, seconds of shield
in vec2 aSkin;   // the body's colour, the bands' colour
out vec4 vOffset;  // from the spine: across and along the body, then in the world's axes
out vec4 vShape;   // radius, segments from the head, boost, shield
out vec3 vBase;
out vec3 vBand;
out vec3 vFrame;   // seconds, units to a pixel, the ribbon's reach in radii

void main() {
  // The shield flickers through its last second.
  float shield = min(aShape.w * 4.0, 1.0);
  shield *= aShape.w < 1.0 ? 0.65 + 0.35 * cos(aShape.w * 18.85) : 1.0;
  float reach = 1.45 + 0.85 * max(aShape.z, 0.5 * shield);

  vec2 offset = aCorner * aShape.x * reach;
  vec2 world = offset.x * vec2(-aSpine.w, aSpine.z) + offset.y * aSpine.zw;
  vOffset = vec4(offset, world);
  vShape = vec4(aShape.xyz, shield);
  vBase = unpackColour(aSkin.x);
  vBand = unpackColour(aSkin.y);
  vFrame = vec3(uFrame, reach);
  gl_Position = project(aSpine.xy + world);
}
