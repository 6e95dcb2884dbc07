// A glossy tube of overlapping plates, whose edge is exactly at the radius that kills.
in vec4 vOffset;
in vec4 vShape;
in vec3 vBase;
in vec3 vBand;
in vec3 vFrame;

const vec3 LIGHT = vec3(-0.33, -0.47, 0.82);
const vec3 SHADE = vec3(0.3, 0.27, 0.5);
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

  // Plates are rings round the tube, seen as arcs that bow towards the tail. The head has none.
  float plate = along - 0.85 * height;
  float band = inside(abs(mod(plate + 0.5, 4.0) - 3.0) - 0.5, 1.5 * pixel) * step(0.0, plate);
  float tuck = fract(plate);
  float seam = falloff(tuck) * min(tuck / (1.5 * pixel), 1.0) * step(1.0, plate);

  vec3 skin = mix(vBase, vBand, band);
  vec3 colour = skin * mix(SHADE, vec3(1.04), (0.6 * lit + 0.4 * height) * (1.0 - 0.24 * seam));
  float gloss = lit * lit;
  gloss *= gloss;
  gloss *= gloss;
  colour += 0.3 * gloss * gloss * (1.0 - 0.7 * seam);
  colour += skin * (0.3 * falloff(height * 1.4) + 0.36 * surge) + 0.1 * surge;
  colour = mix(colour, SHIELD, shield * (0.08 + 0.4 * falloff(height)));

  vec4 around = vec4(0.0, 0.0, 0.0, 0.55 * falloff((away - 1.0) / 0.45) * (1.0 - boost));
  around.rgb += vBase * falloff((away - 1.0) / (vFrame.z - 1.0)) * (0.5 * boost + 0.4 * surge);
  float bubble = inside(away - 1.6, pixel) * (0.1 + 0.75 * falloff((1.6 - away) / 0.35));
  around.rgb += SHIELD * shield * bubble * (0.7 + 0.2 * sin(0.9 * along + 5.0 * vFrame.x));

  finalColor = mix(around, vec4(colour, 1.0), inside(away - 1.0, pixel));
}
