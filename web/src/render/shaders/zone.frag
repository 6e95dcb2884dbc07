// A target is a lit disc, an upcoming one a dashed ring, and the ground past a safe zone is hatched.
in vec4 vPlace;
in vec4 vLook;
in vec3 vColour;

#define PIXEL vLook.z
#define SECONDS vLook.w

const vec3 DOOMED = vec3(1.0, 0.42, 0.2);
const float DASHES = 36.0;

vec4 outline(float beyond, float halfWidth) {
  float glow = 0.3 * falloff(abs(beyond) / float(ZONE_GLOW));
  float line = inside(abs(beyond) - max(halfWidth, PIXEL), PIXEL);
  return mix(vec4(vColour, 0.3) * glow, vec4(vColour, 1.0), 0.9 * line);
}

vec4 target(float beyond) {
  float ripple = 0.5 + 0.5 * sin(0.06 * beyond + 2.5 * SECONDS);
  float fill = inside(beyond, PIXEL) * (0.11 + 0.12 * ripple * falloff(-beyond / 260.0));
  return vec4(vColour, 0.6) * fill + outline(beyond, 3.5);
}

vec4 upcoming(float beyond) {
  float dash = sin(DASHES * atan(vPlace.y, vPlace.x + 1e-5) + 4.0 * SECONDS);
  return outline(beyond, 3.0) * mix(0.12, 0.9, smoothstep(-0.1, 0.1, dash));
}

// The hatching crosses that of the waste past the border, so the two differ by more than colour.
vec4 safe(float beyond) {
  float hatch = inside(abs(mod(vPlace.x - vPlace.y, 64.0) - 32.0) - 4.0, 2.0 * PIXEL);
  float doom = inside(-beyond, PIXEL) * (0.15 + 0.13 * hatch + 0.02 * sin(3.0 * SECONDS));
  return vec4(DOOMED, 1.6) * doom + 0.8 * outline(beyond, 2.0);
}

void main() {
  vec2 past = abs(vPlace.xy) - vPlace.zw;
  float beyond = mix(max(past.x, past.y), length(vPlace.xy) - vPlace.z, vLook.y);
  int kind = int(vLook.x + 0.5);
  if (kind == ZONE_TARGET) finalColor = target(beyond);
  else if (kind == ZONE_UPCOMING) finalColor = upcoming(beyond);
  else finalColor = safe(beyond);
}
