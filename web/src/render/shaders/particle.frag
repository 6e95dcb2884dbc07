// Every shape of particle, each drawn in a square from -1 to 1. None is a bead, which is food.
in vec4 vSpot;
in vec4 vState;
in vec3 vColour;

#define PIXEL vSpot.z
#define AGE vState.x
#define SEED vState.y
#define SECONDS vState.z

float noise(float at) {
  return fract(sin(at * 12.9898) * 437.585);
}

vec3 spectrum(float share) {
  return clamp(abs(mod(4.9 * share + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.16, 1.0);
}

vec4 streak(vec2 at) {
  float glow = falloff(length(at * vec2(1.0, 2.6)));
  return vec4(vColour * 1.8 + glow, 0.5) * glow;
}

vec4 flash(float away) {
  float heat = falloff(AGE * 1.6);
  return vec4(mix(vColour, vec3(1.0), heat), 0.4) * smoothstep(0.0, 0.65, 1.0 - away) * falloff(AGE);
}

vec4 shockwave(float away) {
  float ring = inside(away - 0.97, PIXEL) * falloff((0.97 - away) / 0.3);
  return vec4(vColour + 0.3, 0.3) * ring * falloff(AGE);
}

vec4 sparkle(vec2 at, float away) {
  float twinkle = 0.78 + 0.22 * sin(14.0 * SECONDS + 40.0 * SEED);
  vec2 roots = sqrt(abs(at) / twinkle);
  float star = inside(roots.x + roots.y - 0.95, 0.12 + 2.0 * PIXEL);
  vec3 gold = mix(vec3(1.0, 0.78, 0.25), vec3(1.0), falloff(away * 1.6));
  return vec4(gold, 0.7) * star + vec4(0.5, 0.36, 0.08, 0.0) * falloff(away * 1.2);
}

vec4 smoke(vec2 at, float away) {
  float lumps = sin(4.5 * at.x + 40.0 * SEED) * sin(4.5 * at.y + 70.0 * SEED);
  float puff = smoothstep(0.0, 0.55, 0.9 - away - 0.1 * lumps);
  vec3 grey = vec3(0.62, 0.64, 0.7) * (0.75 + 0.3 * SEED + 0.12 * lumps);
  return vec4(grey, 1.0) * puff * 0.6 * (1.0 - AGE);
}

vec4 fire(vec2 at) {
  float up = 0.5 - 0.5 * at.y;
  at.x += 0.2 * up * sin(5.0 * at.y + 13.0 * SECONDS + 40.0 * SEED);
  float flame = 1.0 - length(vec2(at.x / (1.02 - 0.85 * up), at.y));
  float heat = flame * (1.5 - 1.3 * AGE);
  vec3 colour = vec3(1.0, 0.16 + 0.85 * heat, 0.03 + 0.4 * heat * heat * heat);
  return vec4(colour, 0.7) * smoothstep(0.0, 0.35, flame) * (1.0 - 0.6 * AGE);
}

vec4 ice(vec2 at, float away) {
  // Folded into one half of one of the flake's six arms.
  float turn = abs(mod(atan(at.y, at.x + 1e-5), 1.0472) - 0.5236);
  vec2 arm = away * vec2(cos(turn), sin(turn));
  float spine = max(arm.y, arm.x - 0.85);
  float barb = max(0.7 * abs(arm.x - 0.42 - arm.y), arm.y - 0.2);
  float flake = inside(min(spine, barb) - 0.05, PIXEL);
  return mix(vec4(0.15, 0.5, 0.75, 0.3) * falloff(away), vec4(0.82, 0.96, 1.0, 1.0), flake);
}

vec4 electric(vec2 at) {
  float strike = floor(9.0 * SECONDS + SEED) + floor(90.0 * SEED);
  float along = 3.0 * at.x + 3.0;
  float kink = floor(along) + 7.0 * strike;
  float away = abs(at.y - 0.75 * (mix(noise(kink), noise(kink + 1.0), fract(along)) - 0.5));
  float taper = 1.0 - at.x * at.x;
  float core = inside(away - 0.055 * taper, 1.5 * PIXEL) * min(4.0 * taper, 1.0);
  vec4 glow = vec4(0.12, 0.38, 1.0, 0.1) * falloff(away / 0.5) * taper;
  return glow + vec4(0.8, 0.95, 1.0, 0.8) * core;
}

vec4 ribbon(vec2 at) {
  float cover = inside(abs(at.y) - 0.85, PIXEL) * falloff(abs(at.x));
  // Sheer, so that nobody takes it for a body.
  return vec4(spectrum(0.5 + at.y / 1.7), 1.0) * cover * 0.6 * (1.0 - AGE);
}

vec4 rainbowArc(vec2 at, float away) {
  float cover = inside(abs(away - 0.7) - 0.25, PIXEL) * smoothstep(-0.1, 0.35, at.x);
  return vec4(spectrum(clamp((0.95 - away) / 0.5, 0.0, 1.0)), 1.0) * cover * 0.85;
}

vec4 bubble(vec2 at) {
  at *= 1.06 + 0.05 * sin(7.0 * SECONDS + 40.0 * SEED) * vec2(1.0, -1.0);
  float away = length(at);
  vec3 sheen = mix(vec3(0.4, 0.95, 1.0), vec3(1.0, 0.65, 1.0), 0.4 + 0.3 * (at.x + at.y));
  float film = inside(away - 0.92, PIXEL) * (0.1 + 0.85 * falloff((0.92 - away) / (0.3 + PIXEL)));
  return vec4(sheen, 0.6) * film + 0.9 * inside(length(at + 0.36) - 0.14, PIXEL);
}

vec4 glitch(vec2 at) {
  float line = floor(3.5 * at.y) + 9.0 * floor(7.0 * SECONDS + SEED) + floor(90.0 * SEED);
  float shown = step(0.4, noise(line)) * step(abs(at.y), 0.57);
  float across = at.x + 0.6 * noise(line + 0.3) - 0.3;
  vec2 split = step(abs(across + vec2(0.16, -0.16)), vec2(0.12 + 0.4 * noise(line + 0.6)));
  vec3 colour = split.x * vec3(1.0, 0.05, 0.6) + split.y * vec3(0.0, 1.0, 0.65);
  return vec4(min(colour, 1.0), max(split.x, split.y)) * shown * 0.9;
}

vec4 blackHole(vec2 at, float away) {
  float swirl = 0.65 + 0.35 * sin(2.0 * atan(at.y, at.x + 1e-5) + 11.0 * away);
  vec4 corona = vec4(0.7, 0.2, 1.3, 0.7) * falloff((away - 0.5) / 0.5) * swirl;
  return mix(corona, vec4(0.01, 0.0, 0.03, 1.0), inside(away - 0.5, 0.06 + PIXEL));
}

vec4 confetti(vec2 at) {
  float tumble = cos(9.0 * SECONDS + 40.0 * SEED);
  vec2 past = abs(at) - vec2(0.85, 0.12 + 0.42 * abs(tumble));
  return vec4(vColour * (0.95 + 0.2 * tumble), 1.0) * inside(max(past.x, past.y), PIXEL);
}

#ifdef EXTENDED
vec4 burstShape(int shape, vec2 at, float away);
#endif

void main() {
  vec2 at = vSpot.xy;
  float away = length(at);
  int shape = int(vSpot.w + 0.5);
  vec4 colour;
  if (shape == 0) colour = streak(at);
  else if (shape == 1) colour = flash(away);
  else if (shape == 2) colour = shockwave(away);
  else if (shape == 3) colour = sparkle(at, away);
  else if (shape == 4) colour = smoke(at, away);
  else if (shape == 5) colour = fire(at);
  else if (shape == 6) colour = ice(at, away);
  else if (shape == 7) colour = electric(at);
  else if (shape == 8) colour = ribbon(at);
  else if (shape == 9) colour = rainbowArc(at, away);
  else if (shape == 10) colour = bubble(at);
  else if (shape == 11) colour = glitch(at);
  else if (shape == 12) colour = blackHole(at, away);
#ifdef EXTENDED
  else if (shape > 13) colour = burstShape(shape, at, away);
#endif
  else colour = confetti(at);
  finalColor = colour * vState.w;
}
