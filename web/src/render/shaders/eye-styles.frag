// Extends eyes.frag with styles. Each stays within the head, and looks where the snake wants to go.
#define PIXEL vSpot.z

vec3 disc(vec3 under, vec3 colour, vec2 from, float radius) {
  return mix(under, colour, inside(length(from) - radius, PIXEL));
}

vec3 glint(vec3 under, vec2 pupil, float size) {
  return disc(under, vec3(1.0), pupil - 1.5 * size * vAims.zw, size);
}

vec3 white(float share) {
  return mix(vec3(1.0), vec3(0.76, 0.82, 0.95), smoothstep(0.5, 1.1, share));
}

// Cuts an eye out, with a dark rim. `beyond` is the distance past the rim's inner edge.
vec4 framed(vec3 colour, float beyond) {
  vec4 rim = vec4(INK, 1.0) * max(inside(beyond - 0.04, PIXEL), 0.4 * falloff(beyond / 0.14));
  return mix(rim, vec4(colour, 1.0), inside(beyond, PIXEL));
}

vec4 sleepy(vec2 spot) {
  vec2 pupil = spot - vec2(0.1, 0.0) - vec2(0.09, 0.18) * vAims.xy;
  vec3 colour = disc(white(length(spot) / 0.41), INK, pupil, 0.19);
  float pastLid = spot.x - 0.05 + 0.5 * spot.y * spot.y;
  vec3 lid = mix(vec3(0.78, 0.68, 1.0), vec3(0.45, 0.34, 0.8), length(spot) / 0.45);
  colour = mix(colour, INK, inside(pastLid - 0.03, PIXEL));
  return framed(mix(colour, lid, inside(pastLid + 0.04, PIXEL)), length(spot) - 0.4);
}

vec4 fierce(vec2 spot, float outward) {
  vec2 pupil = spot - vec2(0.07, 0.0) - 0.15 * vAims.xy;
  vec3 colour = disc(vec3(1.0, 0.95, 0.8), vec3(0.95, 0.12, 0.1), pupil, 0.23);
  colour = disc(colour, INK, pupil, 0.12);
  float pastBrow = 0.86 * spot.x + 0.5 * outward + 0.1;
  vec4 eye = framed(colour, max(length(spot) - 0.4, -pastBrow));
  float brow = max(abs(pastBrow + 0.06) - 0.085 + 0.06 * outward, length(spot) - 0.48);
  return mix(eye, vec4(INK, 1.0), inside(brow, PIXEL));
}

vec4 cat(vec2 spot) {
  vec2 pupil = spot - vec2(0.1, 0.19) * vAims.xy;
  float rim = smoothstep(0.1, 0.5, length(pupil));
  vec3 colour = mix(vec3(1.0, 0.96, 0.35), vec3(0.35, 0.8, 0.1), rim);
  float slit = length(vec2(pupil.x, abs(pupil.y) + 0.44)) - 0.55;
  colour = mix(colour, INK, inside(slit, PIXEL));
  return framed(glint(colour, pupil, 0.06), length(spot) - 0.4);
}

vec4 cyclops(vec2 spot) {
  vec2 pupil = spot - 0.22 * vAims.xy;
  vec3 iris = mix(vec3(0.3, 0.95, 1.0), vec3(0.1, 0.3, 0.85), smoothstep(0.2, 0.4, length(pupil)));
  vec3 colour = disc(disc(white(length(spot) / 0.64), iris, pupil, 0.4), INK, pupil, 0.22);
  return framed(glint(colour, pupil, 0.1), length(spot) - 0.64);
}

vec4 starry(vec2 spot) {
  vec2 pupil = spot - 0.12 * vAims.xy;
  vec3 colour = mix(vec3(0.45, 0.15, 0.75), vec3(0.1, 0.05, 0.35), length(pupil) / 0.45);
  vec3 gold = mix(vec3(1.0), vec3(1.0, 0.85, 0.2), min(length(pupil) / 0.16, 1.0));
  vec2 turned = pupil * mat2(vAims.xy, -vAims.y, vAims.x);
  colour = mix(colour, gold, inside(pastStar(turned, 0.31), PIXEL));
  return framed(mix(vec3(1.0), colour, inside(length(spot) - 0.37, PIXEL)), length(spot) - 0.41);
}

vec4 shades(vec2 spot, float outward) {
  // Straight at the brow and round at the cheek.
  float lens = max(length(vec2(0.8 * (spot.x + 0.08), outward + 0.03)) - 0.37, -0.2 - spot.x);
  float bar = max(abs(spot.x + 0.2) - 0.07, outward - 0.48);
  vec3 colour = mix(vec3(0.03, 0.03, 0.1), vec3(0.3, 0.12, 0.5), smoothstep(-0.1, 0.45, spot.x));
  // The gleam on the glass stands in for the pupil.
  vec2 gleam = spot - vec2(0.07, 0.0) - 0.17 * vAims.xy;
  float streak = max(abs(gleam.x + gleam.y) - 0.08, length(gleam) - 0.17);
  colour = mix(colour, vec3(0.85, 0.95, 1.0), inside(streak, PIXEL));
  colour = mix(INK, colour, inside(lens + 0.06, PIXEL));
  // The pale edge keeps them in sight on a black head.
  float beyond = min(lens, bar);
  vec4 edge = vec4(0.75, 0.8, 0.95, 1.0) * 0.7 * inside(beyond - 0.035, PIXEL);
  return mix(edge, vec4(colour, 1.0), inside(beyond, PIXEL));
}

vec4 styled(vec4 plain, vec2 spot) {
  int choice = int(vSpot.w + 0.5);
  float outward = abs(vSpot.y) - 0.47;
  if (choice == EYES_PLAIN) return plain;
  if (choice == EYES_SLEEPY) return sleepy(spot);
  if (choice == EYES_FIERCE) return fierce(spot, outward);
  if (choice == EYES_CAT) return cat(spot);
  if (choice == EYES_CYCLOPS) return cyclops(vSpot.xy - vec2(0.24, 0.0));
  if (choice == EYES_STARRY) return starry(spot);
  return shades(spot, outward);
}
