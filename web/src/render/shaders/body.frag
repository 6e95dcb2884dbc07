// A glossy tube of scales, whose edge is exactly at the radius that kills.
in vec4 vOffset;
in vec4 vShape;
in vec4 vGlow;
in vec4 vSkin;
in vec4 vFrame;
uniform sampler2D uSkins;

const vec3 LIGHT = vec3(-0.33, -0.47, 0.82);
const vec3 SHADE = vec3(0.34, 0.32, 0.5);
const vec3 SHIELD = vec3(0.62, 0.93, 1.0);
const vec3 MOONLIGHT = vec3(0.75, 0.85, 1.15);
const float SHEET_WIDTH = 16.0;

// The colour `bands` from the neck. Sliding on to the next texel blends the seam over `seam`.
vec3 paint(float bands, float seam) {
  float texel = bands < 0.0 ? 0.5 : 1.0 + mod(floor(bands) + 0.5, floor(vSkin.y + 0.5));
  texel += clamp(1.0 - (max(floor(bands), -1.0) + 1.0 - bands) / seam, 0.0, 1.0);
  return texture(uSkins, vec2(texel / SHEET_WIDTH, vSkin.x)).rgb;
}

#ifdef EXTENDED
vec3 marked(vec3 skin, vec2 at, float pixel, out vec3 shine);
#endif

void main() {
  vec4 offset = vOffset / vShape.x;
  float away = length(offset.xy);
  float pixel = vFrame.y / vShape.x;
  float boost = vShape.z;
  float shield = vShape.w;
  float along = vShape.y / vGlow.w - offset.y;
  float surge = boost * (0.5 + 0.5 * sin(0.7 * along - 16.0 * vFrame.x));

  float height = sqrt(max(1.0 - away * away, 0.0));
  float lit = max(dot(vec3(offset.zw, height), LIGHT), 0.0);

  // Two helices round the tube cut its skin into scales. Bands are chevrons, two scales long.
  float around = abs(offset.x) * (1.0 + 0.35 * (1.0 - height));
  vec2 helices = 1.5 * (along + vec2(around, -around));
  vec3 skin = paint(0.5 * helices.x - 1.5, 1.3 * pixel);
  vec3 shine = vec3(0.0);
#ifdef EXTENDED
  skin = marked(skin, vec2(along, sign(offset.x) * around), pixel, shine);
#endif
  skin = mix(skin, SHIELD, 0.8 * vSkin.w);

  float relief = 0.0;
  float gloss = 0.0;
  if (vSkin.z > 0.5) {
    vec2 scale = fract(helices);
    vec2 rim = min(scale, 1.0 - scale);
    relief = (scale.x + scale.y) * 0.5 * min(min(rim.x, rim.y) / (0.06 + 2.0 * pixel), 1.0);
    // Scales fade out on the head, and where they would be too small to do more than shimmer.
    relief = (relief - 0.4) * clamp(along - 0.4, 0.0, 1.0) * clamp(1.25 - 7.0 * pixel, 0.0, 1.0);
    gloss = lit * lit;
    gloss *= gloss;
    gloss *= gloss;
  }

  vec3 colour = skin * mix(SHADE, vec3(1.04), 0.55 * lit + 0.45 * height + 0.34 * relief);
  colour += gloss * gloss * (0.26 + 0.3 * relief) + shine;
  float edge = falloff(height * 1.4);
  colour += skin * (0.3 * edge + 0.2 * surge) + 0.07 * surge;
  // The darker the skin, the more its outline catches the light, so that none hides on the floor.
  float dark = falloff(1.1 * dot(skin, vec3(0.3, 0.55, 0.15)));
  colour += MOONLIGHT * dark * (falloff(height * 1.15) + 0.1 * relief);
  colour = mix(colour, SHIELD, shield * (0.08 + 0.4 * falloff(height)));

  vec4 aura = vec4(0.0, 0.0, 0.0, 0.55 * falloff((away - 1.0) / 0.45) * (1.0 - boost) * vSkin.z);
  float reach = offset.x < 0.0 ? vFrame.z : vFrame.w;
  float glow = falloff((away - 1.0) / max(reach - 1.0, 0.1)) * (0.5 * boost + 0.4 * surge);
  aura += vec4(vGlow.rgb, 0.75) * glow;
  float bubble = inside(away - 1.6, pixel) * (0.1 + 0.75 * falloff((1.6 - away) / 0.35));
  aura.rgb += SHIELD * shield * bubble * (0.7 + 0.2 * sin(0.9 * along + 5.0 * vFrame.x));

  finalColor = mix(aura, vec4(colour, 1.0), inside(away - 1.0, pixel));
}
