// Extends particle.frag with the shapes that only bursts have.

vec4 shard(vec2 at) {
  float beyond = 0.28 * abs(at.x + 0.3) / (at.x > -0.3 ? 1.25 : 0.65) + abs(at.y) - 0.28;
  vec3 facet = at.y > 0.0 ? vec3(0.35, 0.7, 1.0) : vec3(0.85, 0.97, 1.0);
  return vec4(facet, 0.9) * inside(beyond, PIXEL);
}

vec4 mist(float away) {
  return vec4(0.3, 0.55, 0.8, 0.3) * falloff(away) * (1.0 - AGE);
}

// One ring of a firework's rays, which shorten towards their tips as they burn out.
float rays(vec2 at, float count, float reach) {
  float turn = atan(at.y, at.x + 1e-5) * count / 6.2832;
  float away = length(at) / (reach * (0.8 + 0.2 * noise(mod(floor(turn), count) + count)));
  float across = abs(fract(turn) - 0.5) * 6.2832 / count * length(at);
  float burning = smoothstep(0.15 + 0.65 * AGE, 0.95, away) * inside(away - 1.0, 0.04 + PIXEL);
  return inside(across - 0.03 * burning, PIXEL) * burning;
}

vec4 firework(vec2 at, float away) {
  float outer = rays(at, 18.0, 0.96);
  float inner = rays(at, 11.0, 0.56);
  float bang = falloff(3.0 * away) * falloff(3.0 * AGE);
  vec3 glow = 0.3 * vColour * falloff(away) * (1.0 - AGE) + bang;
  vec3 sparks = (1.3 * vColour + 0.2) * outer + vec3(1.0, 0.9, 0.6) * inner;
  return vec4(glow + sparks, 0.6 * max(outer, inner));
}

vec4 vortex(vec2 at, float away) {
  float spiral = 3.0 * atan(at.y, at.x + 1e-5) + 9.0 * log(away + 0.05);
  float arms = 0.5 + 0.5 * sin(spiral + 14.0 * SECONDS);
  float heat = falloff((away - 0.28) / 0.72);
  vec3 colour = mix(vec3(0.5, 0.15, 1.2), vec3(1.3, 0.65, 0.35), heat * heat);
  vec4 whirl = vec4(colour, 0.7) * sqrt(heat) * (0.2 + 0.8 * arms * arms);
  whirl.rgb += falloff(abs(away - 0.29) / 0.05);
  return mix(whirl, vec4(0.0, 0.0, 0.01, 1.0), inside(away - 0.28, PIXEL)) * min(8.0 * AGE, 1.0);
}

vec4 streamer(vec2 at) {
  float wave = 7.0 * at.x + 9.0 * SECONDS + 40.0 * SEED;
  float beyond = abs(at.y - 0.22 * sin(wave)) / length(vec2(1.0, 1.5 * cos(wave))) - 0.07;
  float cover = inside(max(beyond, abs(at.x) - 0.9), PIXEL);
  return vec4(vColour * (0.95 + 0.25 * cos(wave)), 1.0) * cover;
}

vec4 burstShape(int shape, vec2 at, float away) {
  if (shape == 14) return shard(at);
  if (shape == 15) return mist(away);
  if (shape == 16) return firework(at, away);
  if (shape == 17) return vortex(at, away);
  return streamer(at);
}
