// Lays a quad over a capsule. One with no radius is a line, and one with no length a circle.
in vec4 aEnds;
in vec2 aLook;   // radius, colour
out vec4 vSpot;  // in pixels: the offset along and across, half the length, the radius
out vec3 vColour;

void main() {
  vec2 span = aEnds.zw - aEnds.xy;
  float halfLength = 0.5 * length(span);
  vec2 along = halfLength > 0.0 ? normalize(span) : vec2(1.0, 0.0);
  vec2 offset = corner() * (vec2(halfLength, 0.0) + aLook.x + 2.0 * uFrame.y);
  vSpot = vec4(offset, halfLength, aLook.x) / uFrame.y;
  vColour = unpackColour(aLook.y);
  gl_Position = project(aEnds.xy + 0.5 * span + mat2(along, -along.y, along.x) * offset);
}
