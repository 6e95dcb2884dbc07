// Extends body.frag with markings. A place on the skin is in radii: along it, then round it.
const vec3 MARK_DARK = vec3(0.06, 0.04, 0.12);
const vec3 MARK_LIGHT = vec3(1.0, 0.97, 0.88);

// From the nearest of places that are `period` apart.
float fromNearest(float at, float period) {
  return (fract(at / period) - 0.5) * period;
}

// A light shape in a dark rim shows on any colour. `beyond` is the distance past the rim.
vec3 rimmed(vec3 skin, vec3 fill, float beyond, float rim, float pixel) {
  return mix(mix(skin, MARK_DARK, 0.9 * inside(beyond, pixel)), fill, inside(beyond + rim, pixel));
}

// Dark on most skins, and `onDark` where that would not show.
vec3 contrasting(vec3 skin, vec3 onDark) {
  return dot(skin, vec3(0.36, 0.5, 0.14)) < 0.36 ? onDark : MARK_DARK;
}

vec3 spots(vec3 skin, vec2 at, float pixel) {
  at.y *= sign(fromNearest(at.x + 1.1, 2.2));
  vec2 cell = vec2(fromNearest(at.x, 1.1), at.y);
  float beyond = min(length(cell - vec2(0.0, 0.36)) - 0.4, length(cell + vec2(0.0, 0.66)) - 0.24);
  return mix(skin, contrasting(skin, MARK_LIGHT), 0.92 * inside(beyond, pixel));
}

vec3 diamonds(vec3 skin, vec2 at, float pixel) {
  float beyond = 0.68 * abs(fromNearest(at.x, 2.0)) + 0.73 * abs(at.y) - 0.7;
  vec3 diamond = rimmed(skin, MARK_LIGHT, beyond, 0.15, pixel);
  return rimmed(diamond, skin, beyond + 0.33, 0.11, pixel);
}

vec3 tiger(vec3 skin, vec2 at, float pixel) {
  float along = at.x - 0.3 * at.y * at.y + 0.07 * sin(5.0 * at.y + 1.7 * at.x);
  // Each flank's stripes taper across the spine, between those of the other.
  float left = abs(fromNearest(along, 1.3)) - 0.25 * min(0.4 + at.y, 1.0);
  float right = abs(fromNearest(along + 0.65, 1.3)) - 0.25 * min(0.4 - at.y, 1.0);
  return mix(skin, contrasting(skin, vec3(1.0, 0.6, 0.15)), 0.95 * inside(min(left, right), pixel));
}

vec3 racer(vec3 skin, vec2 at, float pixel) {
  return rimmed(skin, MARK_LIGHT, abs(abs(at.y) - 0.25) - 0.25, 0.1, pixel);
}

vec3 stars(vec3 skin, vec2 at, float pixel) {
  at.y *= sign(fromNearest(at.x + 1.7, 3.4));
  float beyond = pastStar(vec2(-fromNearest(at.x, 1.7), at.y - 0.14), 0.62);
  return rimmed(skin, vec3(1.0, 0.96, 0.7), beyond - 0.09, 0.1, pixel);
}

// Two lit tubes that wind round each other, on a dimmed back. The flanks stay bright, so that the
// body looks as wide as it is.
vec3 neon(vec3 skin, vec2 at, float pixel, out vec3 shine) {
  float wave = 1.35 * at.x;
  float away = abs(abs(at.y) - 0.56 * abs(sin(wave))) / length(vec2(1.0, 0.75 * cos(wave)));
  vec3 hue = (skin + 0.02) / (max(skin.r, max(skin.g, skin.b)) + 0.02);
  shine = hue * 0.8 * falloff(away / 0.42) + (0.5 + 0.4 * hue) * inside(away - 0.055, pixel);
  return skin * mix(0.25, 1.0, smoothstep(0.6, 0.95, abs(at.y)));
}

vec3 marked(vec3 skin, vec2 at, float pixel, out vec3 shine) {
  shine = vec3(0.0);
  int choice = int(255.0 * texture(uSkins, vec2(1.0, vSkin.x)).r + 0.5);
  if (choice == MARKINGS_NONE) return skin;

  // They start behind the eyes, and fade where they would be too small to do more than shimmer.
  float strength = smoothstep(0.3, 0.6, at.x) * clamp(1.6 - 2.4 * pixel, 0.0, 1.0);
  at.x -= 0.6;
  pixel *= 1.3;
  vec3 mark;
  if (choice == MARKINGS_SPOTS) mark = spots(skin, at, pixel);
  else if (choice == MARKINGS_DIAMONDS) mark = diamonds(skin, at, pixel);
  else if (choice == MARKINGS_TIGER) mark = tiger(skin, at, pixel);
  else if (choice == MARKINGS_RACER) mark = racer(skin, at, pixel);
  else if (choice == MARKINGS_STARS) mark = stars(skin, at, pixel);
  else mark = neon(skin, at, pixel, shine);
  shine *= strength * (1.0 - 0.8 * vSkin.w);
  return mix(skin, mark, strength);
}
