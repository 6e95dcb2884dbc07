// A glyph from the atlas, over its backing.
in vec4 vSpot;
in vec4 vState;
in vec3 vColour;
uniform sampler2D uGlyphs;

#define PIXEL vSpot.z
#define SECONDS vSpot.w

const vec4 NIGHT = vec4(0.03, 0.04, 0.11, 1.0);

// A dark hexagon with a bright rim, where an orb is a round bead with a bright heart.
vec4 crate(vec2 at, float away) {
  float edge = max(abs(at.x), dot(abs(at), vec2(0.5, 0.866)));
  float wave = fract(SECONDS / 1.2566);
  float pulse = falloff(abs(edge - 1.0 - wave) / 0.14) * (1.0 - wave);
  vec4 halo = vec4(vColour, 0.4) * (0.55 * falloff((away - 0.9) / 1.5) + 0.6 * pulse);
  vec4 face = mix(vec4(vColour, 1.0), NIGHT + vec4(0.14 * vColour, 0.0), inside(edge - 0.86, PIXEL));
  return mix(halo, face, inside(edge - 1.0, PIXEL));
}

// Its rim is lit clockwise from the top, for the share of time that is left.
vec4 dial(vec2 at, float away) {
  float turn = 0.5 - atan(at.x, at.y + 1e-5) / 6.2832;
  float rim = inside(0.78 - away, PIXEL) * mix(0.18, 1.0, step(turn, vState.y));
  return mix(NIGHT * 0.85, vec4(vColour, 1.0), rim) * inside(away - 1.0, PIXEL);
}

// Rings that travel outwards if `way` is 1, and inwards if it is -1.
vec4 flow(float away, float way) {
  float ring = falloff(abs(fract(2.5 * away - way * SECONDS / 0.6283) - 0.5) / 0.2);
  return vec4(vColour, 0.3) * ring * 0.55 * smoothstep(0.0, 0.5, 1.0 - away);
}

void main() {
  vec2 at = vSpot.xy;
  float away = length(at);
  vec2 cell = 0.5 + 0.5 * clamp(at, -1.0, 1.0);
  vec4 glyph = texture(uGlyphs, vec2((vState.z + cell.x) / float(ATLAS_CELLS), cell.y));
  glyph *= vec4(vColour, 1.0) * step(away, 1.0);

  int kind = int(vState.w + 0.5);
  vec4 backing = vec4(0.0);
  if (kind == BACKING_CRATE) backing = crate(at, away);
  else if (kind == BACKING_DIAL) backing = dial(at, away);
  else if (kind == BACKING_INFLOW) backing = flow(away, -1.0);
  else if (kind == BACKING_OUTFLOW) backing = flow(away, 1.0);
  finalColor = (glyph + backing * (1.0 - glyph.a)) * vState.x;
}
