// Spreads a rib across a body, and past it for the shadow and the glows.
uniform sampler2D uPoints;  // the scene's points, one to a texel
// Two texels a snake. Its first point, its last, its row of the skin atlas, its pattern's length;
// then boost, seconds of shield, the glow's colour, and 1 if frozen.
uniform sampler2D uLooks;
out vec4 vOffset;  // from the spine: across and along the body, then in the world's axes
out vec4 vShape;   // radius, segments from the head times the spread, boost, shield
out vec4 vGlow;    // the colour, and the spread
out vec4 vSkin;    // the row, the pattern's length, 1 if detailed, 1 if frozen
out vec4 vFrame;   // seconds, units to a pixel, the ribbon's reach in radii to each side

const int HALFWAY_BEHIND = 1;
const int TAIL_CAP = 2;
const int HEAD_CAP = 3;

struct Rib {
  vec2 place;
  vec2 ahead;
  vec3 shape;  // radius, segments from the head, curvature
};

// The place and the radius of a point.
vec3 discAt(int point) {
  vec4 texel = fetch(uPoints, point);
  return vec3(texel[POINT_X], texel[POINT_Y], texel[POINT_RADIUS]);
}

Rib ribAt(int point, int head, int tail) {
  vec3 here = discAt(point);
  vec2 before = discAt(max(point - 1, head)).xy;
  vec2 chord = before - discAt(min(point + 1, tail)).xy;
  vec2 stride = before - here.xy;
  float span = max(length(chord), 0.01);
  float curvature = 8.0 * (chord.x * stride.y - chord.y * stride.x) / (span * span * span);
  return Rib(here.xy, chord / span, vec3(here.z, point - head, curvature));
}

// On the curve through the two.
Rib halfway(Rib a, Rib b) {
  vec2 bulge = (a.ahead - b.ahead) * distance(a.place, b.place) / 8.0;
  return Rib(0.5 * (a.place + b.place) + bulge, normalize(a.ahead + b.ahead),
             0.5 * (a.shape + b.shape));
}

void main() {
  int point = gl_VertexID >> 3;
  int kind = (gl_VertexID >> 1) & 3;
  int snake = 2 * int(fetch(uPoints, point)[POINT_SNAKE]);
  vec4 build = fetch(uLooks, snake);
  vec4 look = fetch(uLooks, snake + 1);
  int head = int(build.x);
  int tail = int(build.y);
  Rib rib = ribAt(point, head, tail);
  if (kind == HALFWAY_BEHIND) rib = halfway(ribAt(point + 1, head, tail), rib);
  vec2 way = vec2(corner().x, float(kind == HEAD_CAP) - float(kind == TAIL_CAP));

  // The shield flickers through its last second.
  float shield = min(look.y * 4.0, 1.0) * (1.0 - look.w);
  shield *= look.y < 1.0 ? 0.65 + 0.35 * cos(look.y * 18.85 * uFrame.z) : 1.0;

  float aura = max(1.1 + 1.3 * look.x, 1.75 * step(0.001, shield));

  // Inside a bend the ribbon stops short of the bend's centre, past which it would fold over.
  vec2 toCentre = 1.0 / max(vec2(-1.0, 1.0) * rib.shape.z * rib.shape.x, 0.01);
  vec2 reach = clamp(0.8 * toCentre, 1.1, max(1.15 + 0.3 * uFrame.w, aura));
  reach = min(reach, 0.95 * toCentre);

  vec2 offset = way * rib.shape.x * (way.x < 0.0 ? reach.x : reach.y);
  vec2 world = offset.x * vec2(-rib.ahead.y, rib.ahead.x) + offset.y * rib.ahead;
  vOffset = vec4(offset, world);
  // In a bend the ribs fan out. Weighting by their spread keeps stripes straight across a quad.
  float spread = 1.0 - rib.shape.z * offset.x;
  vShape = vec4(rib.shape.x, rib.shape.y * spread, look.x, shield);
  vGlow = vec4(unpackColour(look.z), spread);
  vSkin = vec4(build.zw, uFrame.w, look.w);
  vFrame = vec4(waveSeconds(), uFrame.y, reach);
  gl_Position = project(rib.place + world);
}
