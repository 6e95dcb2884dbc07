// A glossy tube of scales, whose edge is exactly at the radius that kills.
in vec4 vOffset;
in vec4 vShape;
in vec3 vBase;
in vec3 vBand;
in vec4 vFrame;

const vec3 LIGHT = vec3(-0.33, -0.47, 0.82);
const vec3 SHADE = vec3(0.34, 0.32, 0.5);
const vec3 SHIELD = vec3(0.62, 0.93, 1.0);

void main() {
  vec4 offset = vOffset / vShape.x;
  float away = length(offset.xy);
  float pixel = vFrame.y / vShape.x;
  float boost = vShape.z;
  float shield = vShape.w;
  float along = vShape.y - offset.y;
  float surge = boost * (0.5 + 0.5 * sin(0.7 * along - 16.0 * vFrame.x));

  float height = sqrt(max(1.0 - away * away, 0.0));
  float lit = max(dot(vec3(offset.zw, height), LIGHT), 0.0);

  // Two helices round the tube cut its skin into scales. Bands are chevrons that follow them.
  float around = abs(offset.x) * (1.0 + 0.35 * (1.0 - height));
  vec2 helices = 1.5 * (along + vec2(around, -around));
  vec2 scale = fract(helices);
  vec2 rim = min(scale, 1.0 - scale);
  float relief = (scale.x + scale.y) * 0.5 * min(min(rim.x, rim.y) / (0.06 + 2.0 * pixel), 1.0);
  // Scales fade out on the head, and where they would be too small to do more than shimmer.
  relief = (relief - 0.4) * clamp(along - 0.4, 0.0, 1.0) * clamp(1.25 - 7.0 * pixel, 0.0, 1.0);
  float chevron = helices.y - 1.0;
  float band = inside(abs(mod(chevron + 1.0, 6.0) - 3.0) - 1.0, 2.5 * pixel) * step(0.0, chevron);

  vec3 skin = mix(vBase, vBand, band);
  vec3 colour = skin * mix(SHADE, vec3(1.04), 0.55 * lit + 0.45 * height + 0.34 * relief);
  float gloss = lit * lit;
  gloss *= gloss;
  gloss *= gloss;
  colour += gloss * gloss * (0.26 + 0.3 * relief);
  colour += skin * (0.3 * falloff(height * 1.4) + 0.2 * surge) + 0.07 * surge;
  colour = mix(colour, SHIELD, shield * (0.08 + 0.4 * falloff(height)));

  vec4 aura = vec4(0.0, 0.0, 0.0, 0.55 * falloff((away - 1.0) / 0.45) * (1.0 - boost));
  float reach = offset.x < 0.0 ? vFrame.z : vFrame.w;
  float glow = falloff((away - 1.0) / max(reach - 1.0, 0.1)) * (0.5 * boost + 0.4 * surge);
  aura += vec4(vBase, 0.75) * glow;
  float bubble = inside(away - 1.6, pixel) * (0.1 + 0.75 * falloff((1.6 - away) / 0.35));
  aura.rgb += SHIELD * shield * bubble * (0.7 + 0.2 * sin(0.9 * along + 5.0 * vFrame.x));

  finalColor = mix(aura, vec4(colour, 1.0), inside(away - 1.0, pixel));
}
